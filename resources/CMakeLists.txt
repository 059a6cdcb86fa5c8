# Everything that the programs carry inside them.
add_library(resources OBJECT)
target_link_libraries(resources PUBLIC Qt6::Core)

file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    catalog/*.json doctor/*.json doctor/rules/*.json guide/*.json scripts/*.py icons/*.png)

# Puts a file from elsewhere into the resources, under another name.
function(carry file alias)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
    set(data ${data} ${file} PARENT_SCOPE)
endfunction()

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS /usr/lib/qt6/bin REQUIRED)
set(catalogue ${PROJECT_SOURCE_DIR}/translations/torchsetup_zh_CN.ts)
add_custom_command(OUTPUT torchsetup_zh_CN.qm COMMAND ${LRELEASE} -silent ${catalogue} -qm torchsetup_zh_CN.qm DEPENDS ${catalogue})
carry(${CMAKE_CURRENT_BINARY_DIR}/torchsetup_zh_CN.qm translations/torchsetup_zh_CN.qm)
find_file(QT_CHINESE qtbase_zh_CN.qm HINTS /usr/share/qt6/translations NO_CMAKE_FIND_ROOT_PATH REQUIRED)
carry(${QT_CHINESE} translations/qtbase_zh_CN.qm)

# Windows 7's cmd cannot run a file in UTF-8. In GB2312, unlike the rest of GBK, no byte of a character is one that cmd
# acts on, so the same file is safe in every other code page. Each script ends in the same subroutines, so that it can
# be carried alone.
find_program(ICONV iconv REQUIRED)
set(offline ${CMAKE_CURRENT_SOURCE_DIR}/offline)
foreach(script install.cmd probe.cmd)
    add_custom_command(OUTPUT ${script} DEPENDS ${offline}/${script} ${offline}/find_python.cmd VERBATIM
        COMMAND echo | sed [[s/$/\r/]] ${offline}/${script} - ${offline}/find_python.cmd > ${script}.utf8
        COMMAND ${ICONV} -f UTF-8 -t GB2312 ${script}.utf8 > ${script})
    carry(${CMAKE_CURRENT_BINARY_DIR}/${script} offline/${script})
endforeach()
# Without a BOM, Windows 7's Notepad guesses the encoding.
add_custom_command(OUTPUT README.txt DEPENDS ${offline}/README.txt VERBATIM
    COMMAND sed -e [[1s/^/\xef\xbb\xbf/]] -e [[s/$/\r/]] ${offline}/README.txt > README.txt)
carry(${CMAKE_CURRENT_BINARY_DIR}/README.txt offline/README.txt)

include(licenses/notices.cmake)
carry(${PROJECT_BINARY_DIR}/LICENSES.txt LICENSES.txt)

qt_add_resources(resources data PREFIX / FILES ${data} OPTIONS --compress-algo zlib)
