# What the static builds for Windows and Linux share. Their libraries are in the prefix that each one's build-deps makes.

# The same code is compiled with the system's Qt 6.4, which lacks the replacements for what Qt has deprecated since.
add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-s -Wl,--gc-sections)

foreach(name archive isal quazip spdlog toml yaml system)
    add_library(third::${name} INTERFACE IMPORTED)
    target_include_directories(third::${name} INTERFACE ${CMAKE_STAGING_PREFIX}/include)
endforeach()

# link_static(TARGET NAME...) makes TARGET stand for these static libraries.
function(link_static target)
    foreach(name ${ARGN})
        find_library(${name}_LIBRARY lib${name}.a REQUIRED)
        target_link_libraries(${target} INTERFACE ${${name}_LIBRARY})
    endforeach()
endfunction()

link_static(third::archive archive bz2 lzma z)
target_compile_definitions(third::archive INTERFACE LIBARCHIVE_STATIC)
link_static(third::isal isal)
link_static(third::quazip quazip z)
target_link_libraries(third::quazip INTERFACE Qt6::Core)
target_compile_definitions(third::quazip INTERFACE QUAZIP_STATIC)
target_compile_definitions(third::spdlog INTERFACE FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
link_static(third::yaml yaml-cpp)
target_compile_definitions(third::yaml INTERFACE YAML_CPP_STATIC_DEFINE)
