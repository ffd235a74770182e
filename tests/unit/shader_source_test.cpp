#include "renderer/shader/shader_source.h"

#include <gmock/gmock.h>

#include "presets/common/error.h"
#include "renderer/shader/shader_reloader.h"

namespace bloomlab::test {
namespace {

TEST(ShaderLibraryTest, OverridesReplaceOnlyTheirOwnFiles) {
    const ShaderLibrary library(ShaderFiles{{"common/math.glsl", "override"}});
    EXPECT_EQ(library.getFileText("common/math.glsl"), "override");
    EXPECT_NE(ShaderLibrary().getFileText("common/math.glsl"), "override");
    EXPECT_EQ(library.getFileText("common/grade.glsl"), ShaderLibrary().getFileText("common/grade.glsl"));
    EXPECT_THROW(library.getFileText("missing.glsl"), Error);
}

TEST(ShaderSourceTest, RemapsLocationsOfEachDriver) {
    const ShaderLibrary library(ShaderFiles{{"a.glsl", "#include \"b.glsl\"\nsecond"}, {"b.glsl", "first"}});
    const ShaderSource source(library, 330, {}, {"a.glsl"});
    EXPECT_EQ(source.getText(), "#version 330 core\nfirst\nsecond\n");
    EXPECT_EQ(source.remapInfoLog("0:3(7): error: x"), "a.glsl:2: error: x");
    EXPECT_EQ(source.remapInfoLog("0(2) : error C1008: x"), "b.glsl:1: error C1008: x");
    EXPECT_EQ(source.remapInfoLog("ERROR: 0:3: x\nERROR: 1 error: y\n0:"), "a.glsl:2: x\nERROR: 1 error: y\n0:");
}

TEST(ShaderReloaderTest, FallsBackToLastValidOverrides) {
    ShaderReloader reloader;
    std::string builtText;
    const auto buildProgram = [&](const ShaderLibrary& library) {
        builtText = library.getFileText("a.glsl");
        if (builtText == "invalid") throw Error("syntax error");
    };
    for (const char* text : {"valid", "invalid"}) {
        reloader.setOverrides({{"a.glsl", text}});
        reloader.buildWithFallback("program", buildProgram);
        EXPECT_EQ(builtText, "valid");
    }
    EXPECT_EQ(reloader.getErrorMessage(), "syntax error");
    EXPECT_EQ(reloader.getRevision(), 2);
}

}  // namespace
}  // namespace bloomlab::test
