// Runs tests/data/interpreter_conformance.json in the interpreter of each export language, with no GPU. A runner in
// interpreters/ reads graph.json and frames.json, which is an array of inputs by name. It prints one line of JSON per
// frame, with the slots and the drawn passes, or the message with which the interpreter rejected the graph.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

struct InterpreterRunner {
    const char* language;
    const char* buildCommand;
    const char* runCommand;
};

class EngineInterpreterTest : public testing::TestWithParam<InterpreterRunner> {
protected:
    void SetUp() override {
        if (!areEnginesInstalled()) GTEST_SKIP() << missingEnginesMessage;
        runEngineCommand(GetParam().buildCommand, workDirectory.getPath());
    }

    std::string runInterpreter(const std::string& graphText, const nlohmann::json& frameInputs) const {
        workDirectory.writeFile("graph.json", graphText);
        workDirectory.writeFile("frames.json", frameInputs.dump());
        return runEngineCommand(GetParam().runCommand, workDirectory.getPath());
    }

    TemporaryDirectory workDirectory;
    nlohmann::json specification =
        nlohmann::json::parse(readFileContents(getTestDataPath("interpreter_conformance.json")));
};

TEST_P(EngineInterpreterTest, SlotsAndDrawnPassesMatchConformanceFile) {
    for (const nlohmann::json& testCase : specification.at("graphs")) {
        const nlohmann::json& frames = testCase.at("frames");
        nlohmann::json frameInputs;
        for (const nlohmann::json& frame : frames) frameInputs.push_back(frame.at("inputs"));
        const std::string output = runInterpreter(testCase.at("graph").dump(1), frameInputs);
        const StringList lines = splitString(trimString(output), '\n');
        ASSERT_EQ(lines.size(), frames.size()) << output;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            nlohmann::json expected = {{"slots", frames[index].at("slots")}, {"passes", nlohmann::json::array()}};
            for (const nlohmann::json& pass : frames[index].at("passes")) {
                if (!pass.contains("is_cached")) expected["passes"].push_back(pass);
            }
            EXPECT_EQ(nlohmann::json::parse(lines[index]), expected) << testCase.at("name") << ", frame " << index;
        }
    }
}

TEST_P(EngineInterpreterTest, RejectsInvalidGraphs) {
    for (const nlohmann::json& testCase : specification.at("invalid_graphs")) {
        nlohmann::json graph = specification.at("graphs").at(0).at("graph");
        if (testCase.contains("path"))
            graph.at(nlohmann::json::json_pointer(testCase.at("path").get<std::string>())) = testCase.at("value");
        EXPECT_THAT(runInterpreter(testCase.value("text", graph.dump()), nlohmann::json::array()),
                    testing::HasSubstr("invalid graph: " + testCase.at("error").get<std::string>()))
            << testCase;
    }
}

INSTANTIATE_TEST_SUITE_P(
    , EngineInterpreterTest,
    testing::Values(InterpreterRunner{"c",
                                      R"(cc -std=c99 -Wall -Wextra -Wshadow -pedantic -Werror -Wno-unused-function )"
                                      R"(-I"$TEST_ENGINES/../.." "$TEST_ENGINES/interpreters/runner.c" -lm -o runner)",
                                      "./runner"},
                    InterpreterRunner{"javascript", "true", R"(node "$TEST_ENGINES/interpreters/runner.mjs")"},
                    InterpreterRunner{"lua", "true", R"(luajit "$TEST_ENGINES/interpreters/runner.lua")"}),
    [](const auto& test) { return std::string(test.param.language); });

}  // namespace
}  // namespace bloomlab::test
