# shellcheck shell=bash
# Shared by the scripts. All output of these functions goes to stderr.

# shellcheck disable=SC2034 # The scripts use it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the named Debian packages that are missing. Elsewhere, CMake finds or fetches.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing Debian packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get -qq update || true # One broken source need not stop the install.
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null; then
        echo "That failed. As root, run: apt-get install ${missing[*]}"
        return 1
    fi
} >&2 </dev/null

# Installs what the programs need, and any other packages named.
install_for_programs() {
    install_packages make ninja-build libutf8proc-dev libcli11-dev nlohmann-json3-dev "$@"
    # Make would not compile a program before the libraries that it links.
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
}

# Shows a command's output only if it fails.
run_quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# Creates build/NAME with the given conda-forge packages, unless it already has them.
install_conda_packages() {
    local prefix=$root/build/$1
    [[ -f $prefix/.packages && $(<"$prefix/.packages") == "${*:2}" ]] && return
    run_quietly micromamba create --yes --prefix "$prefix" --channel conda-forge "${@:2}"
    echo "${*:2}" >"$prefix/.packages"
}

# Installs GCC for aarch64 and for Windows in build/cross.
install_cross_compilers() {
    install_conda_packages cross gxx_impl_linux-aarch64=15 gxx_impl_win-64=15
}

# Puts Debian's source of utf8proc in build/sources/utf8proc, with package lists of its own.
get_utf8proc_source() (
    [[ ! -f $root/build/sources/utf8proc/utf8proc.c ]] || exit 0
    rm -rf "$root/build/sources"
    mkdir -p "$root"/build/sources/{parts,lists/partial}
    cd "$root/build/sources" || exit
    shopt -s nullglob
    for list in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/{debian,ubuntu}.source[s]; do
        sed -E 's/^(Types: )?deb( .*)?$/\1deb-src\2/' "$list" >"parts/${list##*/}"
    done
    own=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/parts"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    run_quietly apt-get "${own[@]}" update && run_quietly apt-get "${own[@]}" source utf8proc &&
        mv utf8proc-*/ utf8proc
)

# Sets the array `cross_arguments` to CMake arguments that give a cross compiler the named header-only
# Debian packages and utf8proc, without the rest of /usr/include. Elsewhere, CMake fetches them.
stage_cross_dependencies() {
    cross_arguments=()
    command -v apt-get >/dev/null || return 0
    install_packages dpkg-dev "$@"
    get_utf8proc_source
    local prefix=$root/build/sources/headers
    mkdir -p "$prefix"
    dpkg -L "$@" | grep -E '^/usr/(include/|lib/lib|.*/cmake/).*\.[a-z]+$' | xargs cp -u --parents -t "$prefix"
    # Debian's doctest has /usr written into its CMake files.
    find "$prefix" -name '*Targets.cmake' -exec sed -i "s|\"/usr|\"$prefix/usr|" {} +
    cross_arguments=("-DCMAKE_FIND_ROOT_PATH=$prefix" -DCMAKE_PREFIX_PATH=/usr
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY"
        "-DFETCHCONTENT_SOURCE_DIR_UTF8PROC=$root/build/sources/utf8proc")
}
