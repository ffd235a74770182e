# The contents of `cmake --install` and of the Debian package. Shaders, built-in presets and fonts are embedded.
include(GNUInstallDirs)

set(schema ${PROJECT_BINARY_DIR}/preset.schema.json)
add_custom_command(OUTPUT ${schema} COMMAND bloomlab list settings --json > ${schema} DEPENDS bloomlab)
add_custom_target(bloomlab_schema ALL DEPENDS ${schema})

install(TARGETS bloomlab)
install(FILES ${schema} DESTINATION ${CMAKE_INSTALL_DATADIR}/bloomlab)
install(FILES assets/desktop/bloomlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/desktop/bloomlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES assets/desktop/bloomlab.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(FILES assets/screenshot.jpg DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)
install(DIRECTORY docs TYPE DOC)
# These packages are compiled into the program, so their license notices are installed with it.
foreach(package fonts-inter glslang-dev libcli11-dev libglm-dev libimgui-dev libkainjow-mustache-dev
                libspirv-cross-c-shared-dev nlohmann-json3-dev spirv-tools)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT bloomlab)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for tuning bloom and tonemapping")
set(CPACK_PACKAGE_DESCRIPTION "Tune a preset on test scenes or HDR captures, inspect any pass, and export it to a game.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these libraries at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1")
include(CPack)
