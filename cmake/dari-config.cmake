include("${CMAKE_CURRENT_LIST_DIR}/dari-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dari-text.cmake")
dari_define_text()

foreach(dari_component IN LISTS dari_FIND_COMPONENTS)
  if(TARGET dari::${dari_component})
    set(dari_${dari_component}_FOUND TRUE)
  elseif(dari_FIND_REQUIRED_${dari_component})
    set(dari_FOUND FALSE)
    set(dari_NOT_FOUND_MESSAGE "There is no dari::${dari_component}. dari::text needs utf8proc \
(on Debian: apt-get install libutf8proc-dev).")
  endif()
endforeach()
unset(dari_component)
