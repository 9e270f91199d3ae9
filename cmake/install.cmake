include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/dari")
write_basic_package_version_file(dari-config-version.cmake
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

install(DIRECTORY include/dari TYPE INCLUDE)
install(TARGETS dari EXPORT dari-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT dari-targets NAMESPACE dari:: DESTINATION "${package_dir}")
install(FILES cmake/dari-config.cmake cmake/dari-components.cmake
              "${PROJECT_BINARY_DIR}/dari-config-version.cmake"
        DESTINATION "${package_dir}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/dari")

# Each file finds the prefix from its own path, so the installed tree can be moved.
file(RELATIVE_PATH prefix_from_pkgconfig "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH includedir_from_prefix "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
function(dari_install_pkgconfig package requires)
  configure_file(cmake/dari.pc.in ${package}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${package}.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
endfunction()
dari_install_pkgconfig(dari "")
dari_install_pkgconfig(dari-text "libutf8proc")
dari_install_pkgconfig(dari-json "dari-text nlohmann_json")

if(DARI_BUILD_EXAMPLES)
  install(TARGETS dari-bridge dari-ladder OPTIONAL)
endif()
