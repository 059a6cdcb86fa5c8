# shellcheck shell=bash disable=SC2154
# Part of packaging/dev: libFuzzer with ASan and UBSan on our own parsers.

# run_fuzzers [SECONDS] [TARGET...]: each target for 10 seconds by default. The targets are the folders of tests/fuzz/inputs.
run_fuzzers() {
    local folder=$build/fuzz inputs=$root/tests/fuzz/inputs seconds=10 target failed=0
    if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
        seconds=$1
        shift
    fi
    local targets=("$@")
    [ $# -gt 0 ] || mapfile -t targets < <(ls "$inputs")
    for target in "${targets[@]}"; do
        [ -d "$inputs/$target" ] && continue
        echo "There is no target '$target'. Choose from: $(cd "$inputs" && echo *)" >&2
        return 2
    done

    need "${build_packages[@]}" clang libclang-rt-14-dev
    [ -f "$folder/build.ninja" ] || cmake -S "$root" -B "$folder" -G Ninja -DTORCHSETUP_FUZZ=ON -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_CXX_COMPILER=clang++ \
        -DCMAKE_CXX_FLAGS="-gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target fuzzer

    for target in "${targets[@]}"; do
        mkdir -p "$folder/corpus/$target" "$folder/found"
        if FUZZ_TARGET=$target TORCHSETUP_HOME=$folder/home "$folder/tests/fuzzer" -max_total_time="$seconds" -timeout=20 \
            -print_funcs=0 -len_control=0 -max_len=2048 \
            -dict="$root/tests/fuzz/words.dict" -artifact_prefix="$folder/found/$target-" \
            "$folder/corpus/$target" "$inputs/$target" </dev/null >"$folder/$target.log" 2>&1; then
            echo "$target: $(tail -n 1 "$folder/$target.log")"
        else
            echo "$target: FAILED, see $folder/$target.log. Once it is mended, keep the input in $inputs/$target."
            failed=1
        fi
    done
    return $failed
}
