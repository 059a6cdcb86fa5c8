# The static Windows build, against the prefix that build-deps makes.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
add_link_options(-static)

include(${CMAKE_CURRENT_LIST_DIR}/../static/static.cmake)
target_link_libraries(third::archive INTERFACE bcrypt)
target_compile_definitions(third::spdlog INTERFACE SPDLOG_WCHAR_FILENAMES)
target_link_libraries(third::system INTERFACE bcrypt crypt32 setupapi wintrust)
# See app/platform/windows/thread_exit.cpp.
target_link_options(third::system INTERFACE LINKER:--wrap=__cxa_thread_atexit LINKER:-u,__wrap___cxa_thread_atexit)

# Adds the icon, the version resource and the manifest.
function(finish_program target)
    get_target_property(program_name ${target} OUTPUT_NAME)
    if(NOT program_name)
        set(program_name ${target})
    endif()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
        OBJECT_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()
