# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: the static builds, which are the ones that are published. SYSTEM is windows or linux.

need_static_tools() {
    need "${build_packages[@]}" dpkg-dev nasm make
    case "$1" in
    windows) need g++-mingw-w64-x86-64-posix libz-mingw-w64-dev lld ;;
    linux) need meson bison pkgconf ;;
    esac
}

# Starts the long builds of Qt on whatever processor time other work leaves idle.
# build_static waits for them, and tries again in view if one failed.
start_static_dependencies() {
    local micromamba system
    micromamba=$(find_micromamba)
    for system in windows linux; do
        need_static_tools "$system"
        nice -n 19 "$root/packaging/$system/build-deps" "$cache" "$micromamba" </dev/null >/dev/null 2>&1 &
    done
}

# static_prefix SYSTEM prints the folder with that system's libraries, after building them if need be.
static_prefix() {
    local micromamba
    need_static_tools "$1"
    micromamba=$(find_micromamba)
    "$root/packaging/$1/build-deps" "$cache" "$micromamba"
}

# build_static SYSTEM TARGET…
build_static() {
    local system=$1 folder=$build/$1 prefix flags
    shift
    prefix=$(static_prefix "$system")
    case "$system" in
    windows) flags=(-DCMAKE_BUILD_TYPE=MinSizeRel "-DCMAKE_CROSSCOMPILING_EMULATOR=$root/packaging/windows/run-suite") ;;
    linux) flags=(-DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF) ;;
    esac
    flags+=("-DCMAKE_STAGING_PREFIX=$prefix" "-DTORCHSETUP_RELEASES_URL=${TORCHSETUP_RELEASES_URL:-}")
    # CMake keeps the libraries that it has found, so a folder that was made with other flags starts anew.
    if [ ! -f "$folder/flags" ] || [ "$(<"$folder/flags")" != "${flags[*]}" ]; then
        rm -rf "$folder"
        cmake -S "$root" -B "$folder" -G Ninja --toolchain "$root/packaging/$system/toolchain.cmake" \
            -DTORCHSETUP_WERROR=ON "${flags[@]}"
        echo "${flags[*]}" >"$folder/flags"
    fi
    cmake --build "$folder" --parallel "$(nproc)" --target "$@"
}
