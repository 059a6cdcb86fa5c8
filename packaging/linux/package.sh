# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: what is published, and the pictures of the docs.

make_packages() {
    local dist=$build/dist
    build_linux torchsetup torchsetup-wizard
    build_windows torchsetup torchsetup-wizard
    need dpkg-dev file
    rm -rf "$dist"
    mkdir -p "$dist"
    cpack --config "$build/CPackConfig.cmake" -B "$build/cpack"
    mv "$build"/cpack/*.deb "$dist"
    cp "$build/windows/Setup.exe" "$build/windows/torchsetup.exe" "$dist"
    (cd "$dist" && sha256sum -- *.deb *.exe >SHA256SUMS)
    ls -l "$dist"
}

make_pictures() {
    local all=$build/pictures language suite
    build_linux look_test guide_test
    prepare_tests
    rm -rf "$all"
    for suite in look_test guide_test; do
        QT_QPA_PLATFORM=offscreen TORCHSETUP_TEST_PICTURES=$all "$build/tests/$suite" -silent
    done
    mkdir -p "$root/docs/pictures"
    for language in en zh_CN; do
        cp "$all/pages/rtx5070/$language/1040-01.png" "$root/docs/pictures/welcome.$language.png"
        cp "$all/guide/old-project/$language/cuda-components.png" "$root/docs/pictures/guide.$language.png"
    done
    echo "Every page and scene is in $all."
}
