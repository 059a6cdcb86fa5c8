# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: a Wine prefix with a real Windows Python, for the tests.

# Runs a command with a display and the test prefix. docs/testing.md explains the overrides.
in_wine() {
    # Debian's Wine has no preloader, so one start in a few thousand fails: its randomly placed heap lies where Windows
    # keeps the shared user data. A container may forbid fixed addresses, and then has to live with that.
    local fixed=(setarch --addr-no-randomize)
    "${fixed[@]}" true 2>/dev/null || fixed=()
    WINEPREFIX=${wine_prefix:-$cache/wine} WINEDEBUG=-all KMP_AFFINITY=disabled \
        WINEDLLOVERRIDES="wbemprox,winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d;ucrtbase=n,b" \
        "${fixed[@]}" xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24 -noreset" \
        "$root/packaging/windows/with-wineserver" "$@"
}

# make_windows_prefix FOLDER PACKAGE: a package of conda-forge for Windows, with all that it needs.
make_windows_prefix() {
    "$TORCHSETUP_TEST_MICROMAMBA" create --quiet --yes --platform win-64 --prefix "$1" --override-channels -c conda-forge "$2"
    # Made on Linux, it has the pure-Python packages in a "lib" beside Windows' "Lib".
    rm -rf "${1:?}/lib"
}

prepare_wine() {
    need wine wine64 osslsigncode locales
    local drive=$cache/wine/drive_c font
    [ ! -e "$cache/wine/ready-3" ] || return 0
    rm -rf "$cache/wine"
    in_wine wine winecfg -v win10
    # Qt finds fonts through DirectWrite, which knows only those in the registry.
    for font in NotoSansCJK-{Regular,Bold}.ttc; do
        cp "/usr/share/fonts/opentype/noto/$font" "$drive/windows/Fonts/"
        in_wine wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' /v "$font" /d "$font" /f
    done

    # Wine takes its code pages from the locale, and one test needs a Chinese Windows.
    mkdir -p "$cache/locale"
    localedef -i zh_CN -f UTF-8 "$cache/locale/zh_CN.UTF-8"

    make_windows_prefix "$drive/Python311" python=3.11
    make_windows_prefix "$drive/spare/Python38" python=3.8 # where nothing looks for it
    in_wine wine reg add 'HKCU\Software\Python\PythonCore\3.11\InstallPath' /ve /d 'C:\Python311' /f
    touch "$cache/wine/ready-3"
}
