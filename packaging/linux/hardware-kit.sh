# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: a folder that checks the console program on another machine's real GPU.

make_hardware_kit() {
    build_linux torchsetup
    need patchelf
    pack_hardware_kit "$build/bin/torchsetup" "$build/hardware-kit"
    du -sh "$build/hardware-kit"
}

# pack_hardware_kit PROGRAM FOLDER
pack_hardware_kit() {
    local program=$1 kit=$2 staged=$2/program libraries libc library package
    rm -rf "$kit"
    mkdir -p "$staged/lib" "$kit/licenses"
    strip -o "$staged/torchsetup" "$program"

    mapfile -t libraries < <(ldd "$program" | grep -o '/[^ ]* (' | cut -d ' ' -f 1)
    # NVIDIA's libraries ask for these parts of glibc, which must be of the same release as our libc.
    libc=$(printf '%s\n' "${libraries[@]}" | grep '/libc\.so\.6$')
    libraries+=("${libc%/*}"/lib{pthread.so.0,dl.so.2,rt.so.1,util.so.1})
    for library in "${libraries[@]}"; do
        cp -L "$library" "$staged/lib/"
        library=$(realpath "$library")
        # Debian lists some files under /lib, which is a link to /usr/lib.
        package=$({ dpkg-query -S "$library" 2>/dev/null || dpkg-query -S "${library#/usr}"; } | cut -d : -f 1)
        cp -L "/usr/share/doc/$package/copyright" "$kit/licenses/$package.txt"
    done
    cp -rL /usr/share/common-licenses "$kit/licenses/"
    "$program" licenses --lang en >"$kit/licenses/TorchSetup.txt"

    # An RPATH serves our libraries' own needs too, and unlike LD_LIBRARY_PATH it does not reach the Pythons that we start.
    # shellcheck disable=SC2016
    patchelf --force-rpath --set-rpath '$ORIGIN/lib' "$staged/torchsetup"
    # A library with a search path of its own would ignore that RPATH.
    for library in "$staged"/lib/*; do
        [ -z "$(patchelf --print-rpath "$library")" ] || patchelf --remove-rpath "$library"
    done
    # The loader's path must be absolute, so kit_program.py writes it over this placeholder once it is known.
    patchelf --set-interpreter "/$(printf '@%.0s' {1..1000})" "$staged/torchsetup"

    tar -C "$staged" --owner=0 --group=0 -czf "$kit/program.tar.gz" torchsetup lib
    rm -r "$staged"
    cp "$root"/packaging/hardware-kit/*.py "$root/resources/catalog/builds.json" "$kit/"
    cp "$root/docs/hardware-kit.md" "$kit/README.md"
}
