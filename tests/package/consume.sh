#!/usr/bin/env bash
# Uses dari from a project outside the tree: consume.sh WAY DARI_SOURCE_DIR [UTF8PROC_SOURCE_DIR]
set -euxo pipefail
way=$1 source=$2 cmake=${CMAKE:-cmake}
unset CMAKE_BUILD_TYPE CXXFLAGS
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$source/tests/package" app
mkdir "dari source"
tar -C "$source" --exclude=node_modules -c CMakeLists.txt LICENSE apps cmake examples include tests |
    tar -C "dari source" -x

# Hides every installed package, header and library from CMake.
bare=(-DCMAKE_FIND_ROOT_PATH=/nowhere -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY")

# consume NUMBER_OF_TESTS WAY DARI [CMAKE_ARGUMENT...]
consume() {
    rm -rf build
    "$cmake" -S app -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DWAY="$2" -DDARI="$work/$3" "${@:4}"
    "$cmake" --build build
    "${cmake%cmake}ctest" --test-dir build | grep "^100% tests passed.* out of $1\$"
    if grep -F /app/ build/compile_commands.json | grep -E ' -[WOf]|utf-8'; then
        echo "A flag leaked" >&2
        exit 1
    fi
}

install_and_move() {
    "$cmake" -S "dari source" -B dari-build -DDARI_BUILD_{EXAMPLES,TESTS}=OFF "${bare[@]}"
    "$cmake" --install dari-build --prefix prefix
    mv prefix "moved prefix"
    rm -rf "dari source" dari-build
}

# extract_readme_block LANGUAGE NUMBER
extract_readme_block() {
    awk -v fence="\`\`\`$1" -v number="$2" \
        '/^```/ { is_inside = $0 == fence && ++count == number; next } is_inside' "$source/README.md"
}

# fails_with MESSAGE CMAKE_ARGUMENT...
fails_with() {
    if "$cmake" -B failed "${@:2}" >log 2>&1; then
        exit 1
    fi
    tr -s '\n ' ' ' <log | grep -F "$1"
    rm -rf failed
}

case $way in
readme) # The README's CMake lines and programs, as pasted, with dari fetched from a git URL.
    mv "dari source" repository
    git -C repository init -q -b main
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit -q -m dari
    mkdir games
    extract_readme_block cmake 1 >games/CMakeLists.txt
    extract_readme_block cpp 1 >games/ladder.cpp
    extract_readme_block cpp 2 >games/bridge.cpp
    "$cmake" -S games -B build -DDARI_URL="file://$work/repository"
    "$cmake" --build build
    build/ladder | grep -c 'pays for lunch' | grep -x 1
    build/bridge | grep '^Crossed'
    ;;
install)
    install_and_move
    consume 3 install "moved prefix" "-DCOMPONENTS=text;json"
    ;;
export)
    consume 3 subdirectory "dari source" -DDARI_INSTALL=ON
    "$cmake" --install build --prefix prefix
    consume 1 exported prefix
    ;;
pkg-config)
    install_and_move
    mv "moved prefix" moved
    export PKG_CONFIG_PATH=$work/moved/share/pkgconfig
    pkg-config --atleast-version=2.0 dari
    for use in rules:dari text:dari-text json:dari-json; do
        read -ra flags < <(pkg-config --cflags --libs "${use#*:}")
        "${CXX:-c++}" -std=c++23 "app/${use%:*}.cpp" "${flags[@]}" -o consumer
        ./consumer
    done
    ;;
fetch-utf8proc) # With a local copy of its source in place of the download.
    consume 2 subdirectory "dari source" "${bare[@]}" -DDARI_FETCH_UTF8PROC=ON -DBUILD_SHARED_LIBS=ON \
        -DFETCHCONTENT_SOURCE_DIR_UTF8PROC="$3"
    "$cmake" --install build --prefix prefix
    rm -rf build
    prefix/bin/text
    [[ $(ldd prefix/bin/text) != *utf8proc* ]]
    ;;
without-utf8proc)
    consume 1 subdirectory "dari source" "${bare[@]}"
    # A proxy that is no address at all: the download fails before any connection is made.
    https_proxy='http://[' no_proxy='' NO_PROXY='' \
        fails_with 'apt-get install libutf8proc-dev' -S "dari source" "${bare[@]}"
    fails_with 'DARI_FETCH_UTF8PROC' -S app -DWAY=subdirectory -DDARI="$work/dari source" -DINSIST=text "${bare[@]}"
    install_and_move
    fails_with 'dari::text needs utf8proc' -S app -DDARI="$work/moved prefix" -DINSIST=text "${bare[@]}"
    consume 1 install "moved prefix" "${bare[@]}"
    fails_with 'dari::text needs utf8proc' -S app -DDARI="$work/moved prefix" -DCOMPONENTS=text "${bare[@]}"
    ;;
*) exit 2 ;;
esac
