# libarchive, bzip2 and liblzma for Windows. On Linux, Debian's own static libraries serve.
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
