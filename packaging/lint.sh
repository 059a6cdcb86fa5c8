# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: formatting, linters, type checks and translations.

cpp_files() {
    find "$root/app" "$root/wizard" "$root/tests" -name '*.cpp' -o -name '*.h'
}

format_code() {
    need clang-format
    cpp_files | xargs -d '\n' clang-format -i
    "$tools/ruff" format -q "$root"
}

gather_strings() {
    mkdir -p "$build"
    /usr/bin/python3 "$root/packaging/data_strings.py" "$root/resources" >"$build/data_strings.cpp"
    # lupdate takes Text::tr for a QObject's tr(), finds the strings all the same, and remarks on each.
    /usr/lib/qt6/bin/lupdate -silent -no-obsolete -locations none -extensions cpp \
        "$root/app" "$root/wizard" "$build/data_strings.cpp" -ts "$1" 2>&1 |
        { grep -v -e 'lacks Q_OBJECT' -e 'unknown namespace/class' -e 'undeclared qualified class' || true; }
}

check_translations() {
    local copy=$build/strings_zh_CN.ts
    cp "$root/translations/torchsetup_zh_CN.ts" "$copy"
    gather_strings "$copy"
    if grep -B1 'type="unfinished"' "$copy" || ! cmp "$copy" "$root/translations/torchsetup_zh_CN.ts"; then
        echo "Run 'packaging/dev translate' and fill in the translations." >&2
        return 1
    fi
}

# conda_tool PROGRAM VERSION PACKAGE… prints the path of a program from conda-forge, which is fetched once.
conda_tool() {
    local program=$1 version=$2 folder=$cache/$1-$2
    shift 2
    [ -x "$folder/bin/$program" ] ||
        "$(find_micromamba)" create --quiet --yes --prefix "$folder" --override-channels -c conda-forge "${@/%/=$version}" >&2
    echo "$folder/bin/$program"
}

# clang cannot read GCC's precompiled header, so it gets the compile commands without it.
# Debian's clang-tidy would also search Qt's headers, and take twice as long.
tidy() {
    local database=$1/tidy program
    shift
    program=$(conda_tool clang-tidy 22.1.0 clang-tools clang-22)
    mkdir -p "$database"
    sed -E 's/ -Winvalid-pch -include [^ ]*cmake_pch.hxx//; s/ -Wno-maybe-uninitialized| -fno-keep-inline-dllexport//g' \
        "$database/../compile_commands.json" >"$database/compile_commands.json"
    xargs -d '\n' -n 1 -P "$(nproc)" "$program" --quiet -p "$database" "$@" 2>&1 | { grep -v 'warnings\? generated' || true; }
}

lint() {
    need clang-format shellcheck
    cpp_files | xargs -d '\n' clang-format --dry-run --Werror
    (cd "$root" && shellcheck -x .ci/run packaging/dev packaging/*/build-deps packaging/windows/{with-wineserver,run-suite} \
        packaging/*.sh packaging/*/*.sh)
    "$(conda_tool actionlint 1.7.12 actionlint)" "$root"/.github/workflows/*.yml
    (cd "$root" && "$tools/ruff" check -q . && "$tools/ruff" format -q --check . && "$tools/mypy")
    check_translations
    "$tools/python" "$root/packaging/check_layers.py" "$root"

    local mingw
    mingw=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
    # The layers' files are checked in the batches that they are compiled in.
    sed -nE 's/^ *"file": "(.*)",?$/\1/p' "$build/compile_commands.json" |
        grep -v -e mocs_compilation -e cmake_pch -e /precompiled.cpp -e /qrc_ | tidy "$build"
    cpp_files | grep "^$root/.*/windows/.*\.cpp$" | tidy "$build/windows" --extra-arg=--target=x86_64-w64-mingw32 \
        "--extra-arg=-isystem$mingw" "--extra-arg=-isystem$mingw/x86_64-w64-mingw32"
}
