#include "renderer/graph/compiled_graph.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <ranges>

#include "renderer/export/capabilities.h"
#include "renderer/export/literal.h"
#include "renderer/graph/graph_interpreter.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::ElementsAre;

Instruction parseInstruction(const nlohmann::json& formula) {
    auto op = Expression::Operator::Constant;
    while (formula[0] != Expression::getOperatorName(op))
        op = static_cast<Expression::Operator>(std::to_underlying(op) + 1);
    if (op == Expression::Operator::Constant) return {.constant = formula[1]};
    return {.op = op, .leftSlot = formula[1], .rightSlot = formula[2]};
}

/// Returns the enabled passes in the format of the conformance file.
nlohmann::json traceEnabledPasses(const GraphInterpreter& interpreter, const nlohmann::json& passEntries) {
    nlohmann::json trace = nlohmann::json::array();
    for (const nlohmann::json& pass : passEntries) {
        if (!interpreter.isPassEnabled({.conditionSlot = pass["when"]})) continue;
        std::vector<int> inputs;
        for (const nlohmann::json& input : pass["inputs"])
            inputs.push_back(interpreter.resolveTextureIndex({input["texture"], input["when"]}));
        std::vector<std::vector<float>> uniforms;
        for (const nlohmann::json& uniform : pass["uniforms"])
            uniforms.push_back(interpreter.resolveUniform(uniform["values"].get<std::vector<int>>()));
        trace.push_back({{"name", pass["name"]}, {"inputs", inputs}, {"uniforms", uniforms}});
    }
    return trace;
}

// gl::Executor, not the interpreter, caches the results of constant passes, so this test ignores `is_cached`.
TEST(GraphInterpreterTest, SlotsAndEnabledPassesMatchConformanceFile) {
    const auto specification = nlohmann::json::parse(readFileContents(getTestDataPath("interpreter_conformance.json")));
    for (const nlohmann::json& testCase : specification.at("graphs")) {
        const nlohmann::json& graph = testCase.at("graph");
        std::vector<Instruction> instructions;
        for (const nlohmann::json& formula : graph["formulas"]) instructions.push_back(parseInstruction(formula));
        nlohmann::json namedInputs = nlohmann::json::object();
        for (nlohmann::json frame : testCase.at("frames")) {
            SCOPED_TRACE(frame["inputs"].dump());
            namedInputs.update(frame["inputs"]);
            std::vector<double> inputs;
            for (const nlohmann::json& input : graph["inputs"])
                inputs.push_back(namedInputs.value(input["name"].get<std::string>(), input["default"].get<double>()));
            const GraphInterpreter interpreter(instructions, inputs);
            for (int slot = 0; const nlohmann::json& expected : frame["slots"])
                EXPECT_EQ(interpreter.getSlotValue(slot++), expected.get<double>());
            for (nlohmann::json& pass : frame["passes"]) pass.erase("is_cached");
            EXPECT_EQ(traceEnabledPasses(interpreter, graph["passes"]), frame["passes"]);
        }
    }
}

/// A chain of three half-size passes that only frames taller than 100 use, and a composite with a fast path.
class CompiledGraphTest : public testing::Test {
protected:
    CompiledGraphTest() {
        TextureId bloom = RenderGraph::scene;
        for (const char* name : {"a", "b", "c"})
            bloom = graph.addPass({.name = name, .shader = name, .inputs = {{"source", bloom}}},
                                  {SizeExpression{}.divideBy(2)});
        bloom = graph.addPass({.name = "tall",
                               .shader = "tall",
                               .inputs = {{"source", bloom}},
                               .condition = Expression::getFrameHeight() > 100},
                              {});
        const TextureId constant = graph.addPass({.name = "constant", .shader = "constant"}, {{4, 4}});
        output = graph.addPass({.name = "composite",
                                .shader = "composite",
                                .inputs = {{"bloom", bloom}, {"constant", constant}},
                                .fastPathCondition = Expression::getFrameWidth() > 100},
                               {});
    }

    static StringList listEnabledPasses(const CompiledGraph& compiled, const std::vector<double>& inputs) {
        const GraphInterpreter interpreter(compiled.expressions.getInstructions(), inputs);
        StringList names;
        for (const CompiledPass& pass : compiled.passes) {
            const bool isFastPath = compiled.programs[pass.programIndex].defines.contains("FAST_PATH");
            if (interpreter.isPassEnabled(pass)) names.push_back(pass.name + (isFastPath ? " fast" : ""));
        }
        return names;
    }

    RenderGraph graph;
    TextureId output{};
};

TEST_F(CompiledGraphTest, GeneralAndSpecializedGraphsRunSamePasses) {
    const CompiledGraph general = compileRenderGraph(graph, {{output}});
    for (const auto& [size, expected] : {std::pair{Size{50, 50}, StringList{"constant", "composite"}},
                                         {{200, 200}, {"constant", "a", "b", "c", "tall", "composite fast"}}}) {
        std::vector<double> inputs = {static_cast<double>(size.width), static_cast<double>(size.height)};
        inputs.resize(runtimeInputNames.size());
        EXPECT_EQ(listEnabledPasses(general, inputs), expected);
        EXPECT_EQ(listEnabledPasses(compileRenderGraph(graph, {.outputs = {output}, .frameSize = size}), {}), expected);
    }
}

TEST_F(CompiledGraphTest, SpecializedGraphKeepsResourcesOfOmittedPasses) {
    const CompiledGraph smallGraph = compileRenderGraph(graph, {.outputs = {output}, .frameSize = Size{50, 50}});
    const CompiledGraph largeGraph = compileRenderGraph(graph, {.outputs = {output}, .frameSize = Size{200, 200}});
    ASSERT_EQ(smallGraph.passes.size(), 2U);
    EXPECT_EQ(smallGraph.programs, largeGraph.programs);
    EXPECT_EQ(smallGraph.textures.size(), largeGraph.textures.size());
    const GraphInterpreter interpreter(smallGraph.expressions.getInstructions());
    EXPECT_EQ(interpreter.resolveTextureIndex(smallGraph.passes.back().inputs.front().second), blackTextureIndex);
}

TEST_F(CompiledGraphTest, TexturesWithDisjointLifetimesAreAliased) {
    const CompiledGraph compiled = compileRenderGraph(graph, {{output}});
    EXPECT_EQ(compiled.passes[1].outputIndices, compiled.passes[3].outputIndices);
    EXPECT_NE(compiled.passes[1].outputIndices, compiled.passes[2].outputIndices);
}

TEST_F(CompiledGraphTest, ExternalTargetHasNoTextureAndPassesForBothBackends) {
    const CompiledGraph compiled = compileRenderGraph(
        graph,
        {.outputs = {output}, .backend = Backend::Compute, .externalTargets = {{output, {PixelFormat::Rgba16f}}}});
    std::vector<Backend> backends;
    for (const CompiledPass& pass : compiled.passes | std::views::drop(5)) {
        EXPECT_THAT(pass.outputIndices, testing::IsEmpty());
        EXPECT_EQ(compiled.programs[pass.programIndex].targetFormat, PixelFormat::Rgba16f);
        backends.push_back(compiled.programs[pass.programIndex].backend);
    }
    EXPECT_THAT(backends, ElementsAre(Backend::Fragment, Backend::Compute, Backend::Fragment, Backend::Compute));
}

TEST(ExpressionProgramTest, DoesNotFoldToNonFiniteConstant) {
    ExpressionProgram program;
    const int slot = program.addExpression(pow(Expression(0), 2));
    for (const Instruction& instruction : program.getInstructions()) EXPECT_TRUE(std::isfinite(instruction.constant));
    EXPECT_EQ(
        GraphInterpreter(program.getInstructions(), std::vector<double>(runtimeInputNames.size())).getSlotValue(slot),
        0);
}

TEST(CapabilitiesTest, ReportsOnlyActiveSettingsThatTargetLacks) {
    const PresetRequirements requirements =
        findRequirements(createPreset("default", {"bloom.threshold=1", "bloom.source=emissive", "lens.halo.amount=1",
                                                  "lens.threshold=0", "bloom.thirteen_tap.karis=true"}));
    EXPECT_THAT(findUnsupportedFeatures(requirements, getAllCapabilities()), testing::IsEmpty());
    EXPECT_THAT(findUnsupportedFeatures(requirements, getShaderCapabilities()),
                ElementsAre(testing::StartsWith("bloom.source=emissive, ")));
    EXPECT_THAT(findUnsupportedFeatures(requirements, {Capability::SceneAlpha}),
                ElementsAre("bloom.threshold=1, which is nonlinear in the radiance",
                            "lens.halo.amount=1, which depends on the screen position"));
}

TEST(LiteralTest, PreservesPunctuationInStrings) {
    const Json value = {{"name", R"(levels[0]: "a")"}, {"values", {1, 2.5}}};
    EXPECT_EQ(formatLiteral(value, LiteralLanguage::JavaScript), R"({"name": "levels[0]: \"a\"", "values": [1, 2.5]})");
    EXPECT_EQ(formatLiteral(value, LiteralLanguage::Lua), R"({name = "levels[0]: \"a\"", values = {1, 2.5}})");
    EXPECT_EQ(formatLiteral(Json::array({"a"}), LiteralLanguage::C), "{\n    \"[\\\"a\\\"]\"}");
}

}  // namespace
}  // namespace bloomlab::test
