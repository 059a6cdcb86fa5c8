# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: the pictures of every page, and those of the docs.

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
