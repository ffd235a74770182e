# Finds the third-party libraries, and defines targets for those that provide none.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)
foreach(part core glsl hlsl msl)
    find_package(spirv_cross_${part} REQUIRED)
endforeach()
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

find_library(B64_LIBRARY b64 REQUIRED)
find_path(INTER_DIRECTORY Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter REQUIRED)

find_program(GLAD glad REQUIRED)
set(glad_directory ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_directory}/src/gl.c ${glad_directory}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=4.3 --extensions=GL_EXT_texture_filter_anisotropic,GL_KHR_debug
            --out-path ${glad_directory} c
    VERBATIM)
add_library(glad STATIC ${glad_directory}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_directory}/include)

# Dear ImGui has no build system, so its file layout differs between distributions.
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(IMGUI_LIBRARY imgui REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui SYSTEM INTERFACE ${IMGUI_HEADERS} ${IMGUI_HEADERS}/backends)
target_link_libraries(imgui INTERFACE ${IMGUI_LIBRARY} PkgConfig::stb)
