# add_layer(NAME [NUMERIC|COLD] [DIRECTORIES ...] [USES layers...] [PUBLIC libraries...] [PRIVATE libraries...]) builds the
# static library bloomlab_NAME from DIRECTORIES, which defaults to NAME. The build fails if a file includes a project
# header that belongs neither to the layer nor, directly or indirectly, to one in USES.
# The optimization level is -O1, -O3 with NUMERIC, or -Og with COLD, for code that runs per command or per widget.
function(add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "NUMERIC;COLD" "" "DIRECTORIES;USES;PUBLIC;PRIVATE")
    if(NOT layer_DIRECTORIES)
        set(layer_DIRECTORIES ${name})
    endif()
    set(target bloomlab_${name})
    list(TRANSFORM layer_DIRECTORIES APPEND /*.h OUTPUT_VARIABLE header_patterns)
    list(TRANSFORM layer_DIRECTORIES APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${header_patterns})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns})

    # A file in a nested directory may already belong to a lower layer.
    set(visible_headers "")
    list(TRANSFORM layer_USES PREPEND bloomlab_)
    foreach(dependency IN LISTS layer_USES)
        get_property(dependency_headers TARGET ${dependency} PROPERTY VISIBLE_HEADERS)
        get_property(dependency_sources TARGET ${dependency} PROPERTY SOURCES)
        list(APPEND visible_headers ${dependency_headers})
        list(REMOVE_ITEM headers ${dependency_headers})
        list(REMOVE_ITEM sources ${dependency_sources})
    endforeach()
    list(APPEND visible_headers ${headers})
    list(REMOVE_DUPLICATES visible_headers)

    add_library(${target} STATIC)
    if(layer_NUMERIC)
        add_sources(${target} numeric ${sources})
    else()
        add_sources(${target} default ${sources})
    endif()
    if(layer_COLD)
        target_compile_options(${target} PRIVATE ${cold_optimization})
    endif()
    target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    set_property(TARGET ${target} PROPERTY VISIBLE_HEADERS ${visible_headers})

    set(check_script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(
        OUTPUT ${name}_includes.stamp
        COMMAND ${CMAKE_COMMAND} -Dlayer=${name} -Droot=${PROJECT_SOURCE_DIR} "-Dfiles=${headers};${sources}"
                "-Dvisible_headers=${visible_headers}" -P ${check_script}
        COMMAND ${CMAKE_COMMAND} -E touch ${name}_includes.stamp
        DEPENDS ${headers} ${sources} ${check_script}
        COMMENT "Checking the includes of layer ${name}"
        VERBATIM)
    # As a source of the library, the check would delay its compilation until its dependencies are built.
    add_custom_target(${target}_includes DEPENDS ${name}_includes.stamp)
    add_dependencies(${target} ${target}_includes)
endfunction()
