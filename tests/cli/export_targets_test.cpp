// Checks the declarations and documentation in each export target's files. The tests in tests/engines execute those
// files.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>
#include <ranges>

#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using ExportTargetTest = CommandTest;

/// Returns the operand of each Binding decoration in the SPIR-V module at `path`.
std::vector<int> readSpirvBindings(const FilePath& path) {
    constexpr std::size_t headerWordCount = 5;
    constexpr std::uint32_t opDecorate = 71;
    constexpr std::uint32_t bindingDecoration = 33;
    const std::string bytes = readFileContents(path);
    std::vector<std::uint32_t> words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), bytes.size());
    std::vector<int> bindings;
    for (std::size_t index = headerWordCount; index < words.size(); index += words[index] >> 16) {
        if ((words[index] & 0xffff) == opDecorate && words.at(index + 2) == bindingDecoration)
            bindings.push_back(static_cast<int>(words.at(index + 3)));
    }
    return bindings;
}

TEST_F(ExportTargetTest, SpirvDeclaresEachPassBindingOnce) {
    for (const std::string preset :
         {"default", "none", "vintage", "convolution", "unity-urp", "cascade --set bloom.blur.mobile=true"}) {
        const FilePath directory = workDirectory / splitString(preset, ' ').front();
        runAndGetOutput(
            fmt::format("export --target shaders --preset {} -o {}", preset, directory.filename().string()));
        const Json graphJson = Json::parse(readFileContents(directory / "passes.json"));
        for (const Json& pass : graphJson.at("passes")) {
            std::vector<int> expected;
            std::vector<int> actual;
            for (const auto& [stage, blockBinding] : {std::pair{"fragment", 0}, {"vertex", 1}}) {
                const Json& files = graphJson.at("programs").at(pass.at("program").get<std::size_t>()).at(stage);
                if (files.at("block_bytes") > 0) expected.push_back(blockBinding);
                actual.append_range(readSpirvBindings(directory / files.at("spv").get<std::string>()));
            }
            for (const Json& sampler : pass.at("inputs")) expected.push_back(sampler.at("binding"));
            std::ranges::sort(actual);
            EXPECT_EQ(std::ranges::adjacent_find(actual), actual.end()) << preset << ", " << pass.at("name");
            EXPECT_THAT(actual, testing::UnorderedElementsAreArray(expected)) << preset << ", " << pass.at("name");
        }
    }
}

TEST_F(ExportTargetTest, RequirementsMatchRenderGraph) {
    struct RequirementCase {
        std::string target;
        std::string arguments;
        std::string requirement;
        bool isRequired = true;
    };
    const std::string float32 = "32-bit float";
    const std::vector<RequirementCase> cases = {
        {"threejs-pass", "", float32, false},
        {"threejs-pass", "--set lens.halo.amount=1", "32-bit float render targets for the pass halo"},
        {"threejs-pass", "--set lens.halo.amount=1", "EXT_float_blend", false},
        {"threejs-pass", "--preset convolution", "OES_texture_float_linear"},
        {"opengl", "--set bloom.mask=in.exr", "32-bit float render targets for the pass chosen"},
        {"opengl", "--preset godot4", float32},
        {"shaders", "--preset stretch --set bloom.precision=rgba32f", "EXT_float_blend"},
        {"shaders", "--preset stretch --set bloom.precision=rgba16f", "16-bit float render targets"},
        {"shaders", "--set bloom.source=emissive", "the scene's alpha"},
        {"love", "--preset convolution", "cannot run on OpenGL ES"},
        {"love", "--set lens.halo.amount=1", "cannot run on OpenGL ES", false}};
    for (const auto& [index, testCase] : std::views::enumerate(cases)) {
        const auto& [target, arguments, requirement, isRequired] = testCase;
        SCOPED_TRACE(fmt::format("{} {}", target, arguments));
        const Result exportResult = runCommand(fmt::format("export --target {} {} -o {}", target, arguments, index));
        ASSERT_EQ(exportResult.exitStatus, 0) << exportResult.standardError;
        const Json targets = runAndParseJson("list targets " + arguments);
        const auto targetEntry =
            std::ranges::find(targets, target, [](const Json& item) { return item.at("name").get<std::string>(); });
        for (const std::string& text :
             {exportResult.standardError, readFileContents(workDirectory / std::to_string(index) / "README.md"),
              targetEntry->value("requirements", Json()).dump()})
            EXPECT_EQ(text.contains(requirement), isRequired) << text;
    }
    EXPECT_THAT(runAndGetOutput("list targets --set lens.halo.amount=1"),
                testing::HasSubstr("OES_texture_float_linear"));
}

TEST_F(ExportTargetTest, ReadmeControlTableIsComplete) {
    for (const std::string target : {"opengl", "threejs-pass", "love", "shaders"}) {
        for (const std::string blend : {"mix", "screen"}) {
            SCOPED_TRACE(fmt::format("{} {}", target, blend));
            runAndGetOutput(
                fmt::format("export --target {0} --set bloom.blend={1} --set exposure=1.25 -o {0}-{1}", target, blend));
            const std::string readme =
                readFileContents(workDirectory / fmt::format("{}-{}", target, blend) / "README.md");
            EXPECT_THAT(readme, testing::ContainsRegex("\n\n\\| Control [^\n]*\n\\|---\\|---\\|---\\|\n"
                                                       "\\| `exposure` \\| 1.25 \\| [^\n]+\\|\n"
                                                       "(\\| `[a-z]+` \\| [^ |][^|\n]*\\| [^|\n]+\\|\n){4}\n"));
        }
    }
}

TEST_F(ExportTargetTest, KernelReadmeListsUnrealSettings) {
    runAndGetOutput("export --target kernel --preset none -o kernel");
    const std::string readme = readFileContents(workDirectory / "kernel/README.md");
    for (const char* setting : {"Never Stream", "Convolution Boost Max", "`BloomIntensity`) | 1 |", "BM_FFT"})
        EXPECT_THAT(readme, testing::HasSubstr(setting));
}

}  // namespace
}  // namespace bloomlab::test
