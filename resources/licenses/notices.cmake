# Writes LICENSES.txt, which the programs and the packages carry. The libraries' notices are taken from the packages
# that the build uses, so they always match.
set(notices ${CMAKE_CURRENT_BINARY_DIR}/notices.txt)
file(WRITE ${notices} "")

function(add_notice name file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} text)
    file(APPEND ${notices} "======== ${name} ========\n\n${text}\n\n")
endfunction()

add_notice(TorchSetup ${PROJECT_SOURCE_DIR}/LICENSE)
add_notice(pci.ids ${CMAKE_CURRENT_LIST_DIR}/pci.ids)

set(components_file ${PROJECT_SOURCE_DIR}/packaging/static/components.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${components_file})
file(READ ${components_file} components)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
string(JSON count LENGTH "${components}")
math(EXPR last "${count} - 1")
foreach(row RANGE ${last})
    foreach(field name source package only)
        string(JSON ${field} ERROR_VARIABLE absent GET "${components}" ${row} ${field})
    endforeach()
    if(only AND NOT (CMAKE_CROSSCOMPILING AND only STREQUAL system))
        continue()
    endif()
    unset(notice)
    find_file(notice copyright PATHS ${CMAKE_STAGING_PREFIX}/share/doc/${source} ${CMAKE_STAGING_PREFIX}/share/doc/${package}
        /usr/share/doc/${package} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(notice)
        add_notice(${name} ${notice})
    elseif(CMAKE_CROSSCOMPILING)
        message(FATAL_ERROR "A static build must carry the notice of ${name}, from Debian's package ${package}.")
    endif()
endforeach()

# Debian's notices name these texts, and do not repeat them.
foreach(name Apache-2.0 BSD GPL-3 LGPL-2.1 LGPL-3)
    if(CMAKE_CROSSCOMPILING OR EXISTS /usr/share/common-licenses/${name})
        add_notice(text-${name} /usr/share/common-licenses/${name})
    endif()
endforeach()
file(COPY_FILE ${notices} ${PROJECT_BINARY_DIR}/LICENSES.txt ONLY_IF_DIFFERENT)
