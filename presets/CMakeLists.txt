add_layer(common)
add_layer(presets COLD DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR} USES common PRIVATE PkgConfig::yaml)

file(GLOB built_in_presets CONFIGURE_DEPENDS library/*.json)
embed_files(bloomlab_presets getLibraryFiles ${CMAKE_CURRENT_SOURCE_DIR}/library ${built_in_presets})
