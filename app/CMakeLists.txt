# Layers without OpenGL.
add_layer(system COLD USES common)
add_layer(document COLD USES presets system)
add_layer(interaction COLD USES common)

add_layer(platform COLD USES image PUBLIC SDL2::SDL2 imgui PRIVATE glad)
add_layer(jobs COLD USES pipeline platform PUBLIC Threads::Threads)
add_layer(sources COLD USES debug interaction jobs scene)
add_layer(viewer COLD USES document sources)
add_layer(workbench COLD USES report viewer)
add_layer(actions COLD USES export workbench)
add_layer(ui COLD USES actions)
add_layer(benchmark COLD USES ui PRIVATE PkgConfig::stb)
add_layer(cli COLD USES benchmark PRIVATE CLI11::CLI11)
# CLI11 alone takes as long to compile as a whole unit.
set_source_files_properties(cli/command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS BLOOMLAB_VERSION="${PROJECT_VERSION}")

add_executable(bloomlab main.cpp)
target_link_libraries(bloomlab PRIVATE bloomlab_cli)
