find_package(GTest REQUIRED)
include(GoogleTest)

add_compile_profile(tests -O1 ${library_headers} <gmock/gmock.h> <nlohmann/json.hpp>)
target_link_libraries(bloomlab_profile_tests PRIVATE GTest::gmock)

# add_test_program(TARGET LABEL PATTERNS...) builds the matching sources, and registers their tests with CTest.
function(add_test_program target label)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${target})
    add_sources(${target} tests ${sources})
    target_compile_options(${target} PRIVATE ${cold_optimization})
    target_link_libraries(${target} PRIVATE bloomlab_test_support GTest::gmock_main)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600 LABELS ${label})
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "_test\\.cpp$")
add_library(bloomlab_test_support STATIC)
add_sources(bloomlab_test_support tests ${support_sources})
target_link_libraries(bloomlab_test_support PUBLIC bloomlab_metrics GTest::gmock OpenEXR::OpenEXR PNG::PNG)
target_compile_definitions(bloomlab_test_support PUBLIC PROJECT_DIRECTORY="${PROJECT_SOURCE_DIR}")

# These tests create no OpenGL context.
add_test_program(bloomlab_unit_tests unit unit/*.cpp fuzz/*.cpp)
target_link_libraries(bloomlab_unit_tests PRIVATE bloomlab_document bloomlab_export bloomlab_interaction bloomlab_jobs)

add_test_program(bloomlab_tests integration cli/*.cpp engines/*.cpp gpu/*.cpp support/*_test.cpp ui/*.cpp)
target_link_libraries(bloomlab_tests PRIVATE bloomlab_benchmark)
target_compile_definitions(bloomlab_tests PRIVATE PROGRAM="$<TARGET_FILE:bloomlab>")
add_dependencies(bloomlab_tests bloomlab_schema)

option(BLOOMLAB_FUZZER "Build the parser fuzzer, which requires Clang" OFF)
if(BLOOMLAB_FUZZER)
    # Only the parsers' layers guide the search. Coverage of `common`, which has the spelling suggestions, makes it many
    # times slower.
    foreach(layer presets image scene)
        target_compile_options(bloomlab_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(bloomlab_fuzz EXCLUDE_FROM_ALL fuzz/parsers.cpp)
    target_link_libraries(bloomlab_fuzz PRIVATE bloomlab_scene -fsanitize=fuzzer)
endif()
