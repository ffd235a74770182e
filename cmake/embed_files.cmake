# embed_files(TARGET FUNCTION BASE_DIRECTORY FILES...) compiles the files into TARGET. `bloomlab::FUNCTION()` returns
# them as EmbeddedFiles, keyed by their paths relative to BASE_DIRECTORY.
function(embed_files target function base_directory)
    foreach(file IN LISTS ARGN)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${base_directory} OUTPUT_VARIABLE name)
        string(MAKE_C_IDENTIFIER file_${name} array)
        string(APPEND arrays "const unsigned char ${array}[] = {\n#embed \"${file}\"\n};\n")
        string(APPEND entries "        {\"${name}\", {reinterpret_cast<const char*>(${array}), sizeof ${array}}},\n")
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${output} CONTENT [[
#include "presets/common/embedded_files.h"

namespace bloomlab {
@arrays@
const EmbeddedFiles& @function@() {
    static const EmbeddedFiles files = {
@entries@    };
    return files;
}
}
]] @ONLY)
    target_sources(${target} PRIVATE ${output})
    # GCC and Clang accept C23's #embed in C++ as an extension.
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -w SKIP_PRECOMPILE_HEADERS ON)
endfunction()
