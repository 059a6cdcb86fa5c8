# The libraries that Debian does not ship for mingw, built into the Windows prefix by build-deps.
cmake_minimum_required(VERSION 3.22)
project(WindowsLibraries C CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
find_package(Qt6 REQUIRED COMPONENTS Core)
add_compile_options(-ffunction-sections -fdata-sections)

# QuaZip's own build insists on Qt5Compat, which the shim replaces.
set(quazip ${SOURCES}/libquazip1-qt5/quazip)
file(GLOB quazip_sources ${quazip}/*.c ${quazip}/*.cpp)
file(GLOB quazip_headers ${quazip}/*.h)
add_library(quazip STATIC ${quazip_sources} ${quazip_headers})
target_compile_definitions(quazip PRIVATE QUAZIP_STATIC)
target_include_directories(quazip PRIVATE shim shim/QtCore5Compat)
target_link_libraries(quazip PRIVATE Qt6::Core)
install(TARGETS quazip)
install(FILES ${quazip_headers} DESTINATION include/quazip)
install(DIRECTORY shim/ shim/QtCore5Compat/ DESTINATION include)

set(YAML_CPP_BUILD_TOOLS OFF CACHE BOOL "")
set(YAML_CPP_BUILD_TESTS OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/yaml-cpp yaml-cpp EXCLUDE_FROM_ALL)
add_dependencies(quazip yaml-cpp)
install(FILES $<TARGET_FILE:yaml-cpp> DESTINATION lib)
install(DIRECTORY ${SOURCES}/yaml-cpp/include/yaml-cpp DESTINATION include)

set(CMAKE_AUTOMOC OFF)
add_library(bz2 STATIC)
foreach(name blocksort bzlib compress crctable decompress huffman randtable)
    target_sources(bz2 PRIVATE ${SOURCES}/bzip2/${name}.c)
endforeach()
target_include_directories(bz2 PUBLIC ${SOURCES}/bzip2)
add_subdirectory(${SOURCES}/xz-utils xz-utils EXCLUDE_FROM_ALL)

# Only the part of libarchive that reads tar, bzip2 and xz; TorchSetup gives gzip to zlib itself. libarchive ships a
# ready configuration for mingw, which saves the minutes that its own build spends on probing the compiler.
set(libarchive ${SOURCES}/libarchive/libarchive)
add_library(archive STATIC ${libarchive}/filter_fork_windows.c)
foreach(name acl check_magic cmdline entry entry_sparse entry_xattr options random read read_set_options
        read_support_filter_bzip2 read_support_filter_program read_support_filter_xz read_support_filter_zstd
        read_support_format_raw read_support_format_tar string string_sprintf util version_details virtual windows)
    target_sources(archive PRIVATE ${libarchive}/archive_${name}.c)
endforeach()
target_compile_definitions(archive PRIVATE LIBARCHIVE_STATIC HAVE_BZLIB_H HAVE_LIBBZ2 HAVE_LZMA_H HAVE_LIBLZMA
    HAVE_DECL_INT32_MAX HAVE_DECL_INT32_MIN HAVE_DECL_INTMAX_MAX HAVE_DECL_INTMAX_MIN HAVE_DECL_UINTMAX_MAX
    PLATFORM_CONFIG_H="${SOURCES}/libarchive/contrib/android/config/windows_host.h")
target_include_directories(archive PRIVATE ${SOURCES}/xz-utils/src/liblzma/api)
target_link_libraries(archive PRIVATE bz2 liblzma)
install(TARGETS archive bz2)
install(FILES $<TARGET_FILE:liblzma> DESTINATION lib RENAME liblzma.a)
install(FILES ${libarchive}/archive.h ${libarchive}/archive_entry.h DESTINATION include)

# Used header-only. These folders alone are exposed, never all of the host's headers.
install(DIRECTORY /usr/include/spdlog /usr/include/fmt /usr/include/toml++ DESTINATION include)
