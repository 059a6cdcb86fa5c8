# What `cmake --install` puts beside the programs, and the .deb that CPack makes of it all from the portable build.
install(FILES ${CMAKE_CURRENT_LIST_DIR}/torchsetup.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/torchsetup.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/icons/torchsetup.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES ${PROJECT_BINARY_DIR}/LICENSES.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/torchsetup RENAME copyright)
install(FILES LICENSE README.md README.zh_CN.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/torchsetup)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/torchsetup)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME torchsetup)
set(CPACK_PACKAGE_CONTACT "TorchSetup <torchsetup@example.invalid>" CACHE STRING "The .deb's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sets up PyTorch for this PC's GPU")
set(CPACK_PACKAGE_DESCRIPTION "A wizard and a console program that choose the PyTorch build that suits the
card and its driver, install it, and check that it computes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# Named by hand, since dpkg-shlibdeps would ask for the building system's releases of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28), ca-certificates, libfontconfig1, libfreetype6, libx11-6, libxcb1, xkb-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3-venv, fonts-noto-cjk, xdg-utils")
include(CPack)
