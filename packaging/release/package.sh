# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: the files of a release, and the hardware kit. docs/releasing.md describes them.

version=$(sed -n 's/^project(TorchSetup VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
linux_download=torchsetup-linux-x86_64
windows_download=torchsetup-windows-x86_64

# stage FOLDER FILE… fills a new folder with these files and the manual.
stage() {
    local folder=$1
    shift
    rm -rf "$folder"
    mkdir -p "$folder"
    cp -r "$@" "$root"/{LICENSE,README.md,README.zh_CN.md,CONTRIBUTING.md,docs} "$folder"
    chmod -R u=rwX,go=rX "$folder"
}

# pack_linux FOLDER
pack_linux() {
    stage "$build/stage/$linux_download" "$build"/linux/{torchsetup,torchsetup-wizard,LICENSES.txt}
    tar -C "$build/stage" --sort=name --owner=0 --group=0 --numeric-owner -czf "$1/$linux_download.tar.gz" "$linux_download"
}

# pack_windows FOLDER. The zip has no folder of its own, since Explorer makes one.
pack_windows() {
    stage "$build/stage/$windows_download" "$build"/windows/{Setup.exe,torchsetup.exe,LICENSES.txt}
    (cd "$build/stage/$windows_download" && zip -q -r -X "$1/$windows_download.zip" .)
    cp "$build"/windows/{Setup.exe,torchsetup.exe} "$1"
}

write_checksums() (
    cd "$1" || return
    rm -f SHA256SUMS
    local sums
    sums=$(sha256sum -- *)
    echo "$sums" >SHA256SUMS
)

make_packages() {
    local dist=$build/dist system prefixes=()
    need zip file
    for system in windows linux; do
        build_static "$system" torchsetup torchsetup-wizard
        prefixes+=("--$system" "$(static_prefix "$system")")
    done
    rm -rf "$dist"
    mkdir -p "$dist"
    pack_windows "$dist"
    pack_linux "$dist"
    cpack --config "$build/linux/CPackConfig.cmake" -B "$build/cpack"
    mv "$build"/cpack/*.deb "$dist"
    /usr/bin/python3 "$root/packaging/catalog/store.py" "$dist/catalog.json"
    /usr/bin/python3 "$root/packaging/release/components.py" "$version" "${prefixes[@]}" >"$dist/components.cdx.json"
    write_checksums "$dist"
    ls -l "$dist"
}

# sign_windows FOLDER signs both programs, loose and in the zip, or changes nothing.
sign_windows() (
    local dist=$1 scratch program timestamp=()
    need osslsigncode zip
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    base64 --decode --ignore-garbage <<<"$TORCHSETUP_CERTIFICATE" >"$scratch/certificate.pfx"
    printf %s "${TORCHSETUP_CERTIFICATE_PASSWORD:-}" >"$scratch/password"
    if [ -n "${TORCHSETUP_TIMESTAMP_URL:-}" ]; then
        timestamp=(-ts "$TORCHSETUP_TIMESTAMP_URL")
    else
        echo "TORCHSETUP_TIMESTAMP_URL is not set, so the signatures will expire with the certificate." >&2
    fi
    for program in Setup.exe torchsetup.exe; do
        osslsigncode sign -pkcs12 "$scratch/certificate.pfx" -readpass "$scratch/password" -h sha256 -n TorchSetup \
            "${timestamp[@]}" -in "$dist/$program" -out "$scratch/$program" || {
            echo "$program was not signed. TORCHSETUP_CERTIFICATE must be a .pfx file in base64, with its password in" \
                "TORCHSETUP_CERTIFICATE_PASSWORD, and the timestamp server must answer." >&2
            return 1
        }
    done
    zip -q -j -X "$dist/$windows_download.zip" "$scratch"/*.exe
    mv "$scratch"/*.exe "$dist"
)

# seal_release FOLDER TAG readies the packages in FOLDER for publishing under that tag.
seal_release() {
    local dist=$1 tag=$2
    if [ "$tag" != "v$version" ] || [ "$(head -n 1 "$root/docs/release-notes.md")" != "# TorchSetup $version" ]; then
        echo "The tag ($tag), CMakeLists.txt ($version) and the title of docs/release-notes.md must name one version." >&2
        return 2
    fi
    if [ ! -f "$dist/torchsetup_${version}_amd64.deb" ] || ! (cd "$dist" && sha256sum --check --quiet SHA256SUMS); then
        echo "$dist does not hold the packages of $version as they were built. Run 'packaging/dev package'." >&2
        return 2
    fi
    if [ -n "${TORCHSETUP_CERTIFICATE:-}" ]; then
        sign_windows "$dist"
        write_checksums "$dist"
    else
        echo "TORCHSETUP_CERTIFICATE is not set, so the Windows programs stay unsigned." >&2
    fi
}

make_hardware_kit() {
    build_static linux torchsetup torchsetup-wizard
    pack_linux "$build"
    pack_hardware_kit "$build/$linux_download.tar.gz" "$build/hardware-kit"
    du -sh "$build/hardware-kit"
}

# pack_hardware_kit ARCHIVE FOLDER
pack_hardware_kit() {
    rm -rf "$2"
    mkdir -p "$2"
    cp "$1" "$root"/packaging/hardware-kit/{*.py,README.md} "$root/resources/catalog/builds.json" "$root/LICENSE" "$2"
}
