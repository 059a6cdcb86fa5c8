find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_options(-O0) # the tests' own code takes longer to compile than to run

# Named and placed as the real library is, below a folder that the tests point the system at.
set(standins ${CMAKE_CURRENT_BINARY_DIR}/standins)
add_library(standin_nvml MODULE support/standin_nvml.cpp)
if(WIN32)
    set_target_properties(standin_nvml PROPERTIES PREFIX "" OUTPUT_NAME nvml
        LIBRARY_OUTPUT_DIRECTORY "${standins}/NVIDIA Corporation/NVSMI")
    add_executable(standin_installer support/windows/standin_installer.cpp)
    target_link_options(standin_installer PRIVATE -municode)
    add_library(standin_prng MODULE support/windows/standin_prng.cpp)
    set_target_properties(standin_prng PROPERTIES PREFIX "" OUTPUT_NAME bcryptprimitives LIBRARY_OUTPUT_DIRECTORY ${standins})
else()
    set_target_properties(standin_nvml PROPERTIES OUTPUT_NAME nvidia-ml SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY ${standins})
endif()

add_library(harness STATIC support/harness.cpp)
target_include_directories(harness PUBLIC support)
target_link_libraries(harness PUBLIC engine Qt6::Test)
target_compile_definitions(harness PRIVATE TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" STANDIN_FOLDER="${standins}")
add_dependencies(harness standin_nvml)

function(add_suite file)
    get_filename_component(name ${file} NAME_WE)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE harness resources ${ARGN})
    # GNU ld takes half a minute for each suite with the window. This GCC ignores -fuse-ld, so a specs file names lld.
    if(WIN32)
        target_link_options(${name} PRIVATE -specs=${CMAKE_CURRENT_SOURCE_DIR}/support/windows/lld.specs -fno-use-linker-plugin)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    # Qt Test's own limit names no line, so it must outlast a QTRY macro, which waits three times its timeout.
    set_property(TEST ${name} PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1000000)
    # Qt Test exits with 0 after a skip or an expected failure. It counts 2 passes in a suite that has no test.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200
        FAIL_REGULAR_EXPRESSION "Totals: [012] passed;Totals: [^\n]* [1-9][0-9]* (skipped|blacklisted);\nXFAIL +:")
endfunction()

function(find_suites variable)
    file(GLOB found CONFIGURE_DEPENDS ${ARGN})
    if(NOT found)
        message(FATAL_ERROR "No test suite matches ${ARGN}.")
    endif()
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
find_suites(suites app/*_test.cpp app/${system}/*_test.cpp)
foreach(suite ${suites})
    add_suite(${suite})
endforeach()
find_suites(suites wizard/*_test.cpp)
foreach(suite ${suites})
    add_suite(${suite} wizard)
    get_filename_component(name ${suite} NAME_WE)
    if(NOT WIN32)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    elseif(NOT name MATCHES "^(look|guide)_test$")
        # Wine's DirectWrite is slow, so only the suites that measure text use it. Wine drops the name's "WINE".
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT WINEQT_QPA_PLATFORM=windows:fontengine=gdi)
    endif()
endforeach()

# Stand-ins that only one part's tests need.
file(GLOB parts CONFIGURE_DEPENDS support/*.cmake)
foreach(part ${parts})
    include(${part})
endforeach()
