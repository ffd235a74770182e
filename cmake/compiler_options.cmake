# The options of all project code.
add_library(bloomlab_options INTERFACE)
target_include_directories(bloomlab_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(bloomlab_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -pipe)
target_link_libraries(bloomlab_options INTERFACE fmt::fmt glm::glm nlohmann_json::nlohmann_json)
# A system's libstdc++ is usually older than GCC 16's. A private shared copy would instead break the OpenGL driver of a
# system whose libstdc++ is newer. --exclude-libs keeps this copy from replacing symbols in the system's libraries.
target_link_options(bloomlab_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-static-libstdc++ LINKER:--exclude-libs,ALL>)

# add_compile_profile(NAME RELEASE_OPTIMIZATION HEADERS...) defines an optimization level and the precompiled header
# that was built with it.
function(add_compile_profile name optimization)
    set(target bloomlab_profile_${name})
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PRIVATE bloomlab_options)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${optimization}>)
    target_precompile_headers(${target} PRIVATE ${ARGN})
endfunction()

set(library_headers
    <algorithm> <array> <chrono> <cmath> <expected> <filesystem> <fstream> <functional> <map> <memory> <numeric>
    <optional> <random> <ranges> <set> <span> <string> <thread> <variant> <vector>
    <fmt/format.h> <glm/glm.hpp>)
# -O3 nearly doubles the compile time, so only code that loops over pixels or vertices uses it.
add_compile_profile(default -O1 ${library_headers} <nlohmann/json.hpp>)
add_compile_profile(numeric -O3 ${library_headers})
# This saves another quarter of the compile time. Clang would reject the precompiled header at a different level.
set(cold_optimization $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)

# add_sources(TARGET PROFILE SOURCES...) compiles the sources with a profile of add_compile_profile. Unless
# CMAKE_UNITY_BUILD is defined, consecutive files form translation units of about equal size, which share template
# instantiations. `max_unit_bytes` bounds the time of a rebuild.
function(add_sources target profile)
    target_sources(${target} PRIVATE ${ARGN})
    target_link_libraries(${target} PUBLIC bloomlab_options)
    get_target_property(options bloomlab_profile_${profile} COMPILE_OPTIONS)
    target_compile_options(${target} PRIVATE ${options})
    target_precompile_headers(${target} REUSE_FROM bloomlab_profile_${profile})
    if(DEFINED CMAKE_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set(max_unit_bytes 42000)
    set(total_bytes 0)
    foreach(source IN LISTS ARGN)
        file(SIZE ${source} file_bytes)
        math(EXPR file_center "${total_bytes} + ${file_bytes} / 2")
        list(APPEND file_centers ${file_center})
        math(EXPR total_bytes "${total_bytes} + ${file_bytes}")
    endforeach()
    foreach(source file_center IN ZIP_LISTS ARGN file_centers)
        math(EXPR unit_index "${file_center} * (${total_bytes} / ${max_unit_bytes} + 1) / ${total_bytes}")
        # Clang's static analyzer skips included source files unless the name of the unit contains "UnifiedSource".
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${target}_${unit_index})
    endforeach()
endfunction()
