target_sources(fuzz_inputs_test PRIVATE fuzz/targets.cpp)

# packaging/fuzz.sh sets this. The doctor's two readers are named, since its whole layer would bring most of the program.
if(TORCHSETUP_FUZZ)
    set(doctor ${PROJECT_SOURCE_DIR}/app/doctor)
    add_executable(fuzzer fuzz/main.cpp fuzz/targets.cpp ${doctor}/binary.cpp ${doctor}/log_text.cpp)
    target_link_libraries(fuzzer PRIVATE fetch plan project resources)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
