# Layers without OpenGL.
add_layer(image NUMERIC USES common PRIVATE OpenEXR::OpenEXR PNG::PNG PkgConfig::exif PkgConfig::stb)
add_layer(templates COLD USES presets)
add_layer(graph USES image presets)
add_layer(effects DIRECTORIES effects engines USES graph templates)
add_layer(shader USES graph)

add_layer(gl NUMERIC USES shader PUBLIC glad)
add_layer(pipeline USES gl effects)
add_layer(scene NUMERIC USES gl PRIVATE PkgConfig::tinygltf)
add_layer(metrics NUMERIC USES pipeline)
add_layer(debug NUMERIC USES metrics)
add_layer(fit USES debug scene PRIVATE PkgConfig::nlopt)
add_layer(report COLD USES debug scene templates PRIVATE ${B64_LIBRARY})
add_layer(export COLD USES fit templates PRIVATE ZLIB::ZLIB
    glslang::SPIRV glslang::glslang-default-resource-limits spirv-cross-hlsl spirv-cross-msl SPIRV-Tools-opt)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
embed_files(bloomlab_shader getEmbeddedShaders ${PROJECT_SOURCE_DIR}/shaders ${shaders})
file(GLOB_RECURSE templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/templates/*)
embed_files(bloomlab_templates getTemplateFiles ${PROJECT_SOURCE_DIR}/assets/templates ${templates})
embed_files(bloomlab_image getFontFiles ${INTER_DIRECTORY}
    ${INTER_DIRECTORY}/Inter-Regular.otf ${INTER_DIRECTORY}/Inter-SemiBold.otf)
