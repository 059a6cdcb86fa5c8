# The Linux build that is published: all but glibc, and the desktop's font and X libraries, is linked in.
include(${CMAKE_CURRENT_LIST_DIR}/../static/static.cmake)
link_static(third::archive zstd)
link_static(third::system crypto)
# Qt's description of this library is of the shared one, which names its own needs.
link_static(XCB::IMAGE xcb-util)
target_link_libraries(XCB::IMAGE INTERFACE XCB::XCB)

function(finish_program target)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    qt_import_plugins(${target} EXCLUDE_BY_TYPE networkinformation)
    if(target STREQUAL torchsetup-wizard)
        # Qt takes only its X11 plugin by itself. The last two are for typing Chinese and accents.
        qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin Qt6::QIbusPlatformInputContextPlugin
            Qt6::QComposePlatformInputContextPlugin)
    endif()
endfunction()
