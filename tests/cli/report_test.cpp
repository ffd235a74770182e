#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "renderer/report/metric_result.h"
#include "tests/support/command_test.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using ReportCommandTest = CommandTest;

TEST_F(ReportCommandTest, RatesTwoPresetsAndSuggestsChangesForPoorMetrics) {
    const std::string name = "<b>&\"{{x}}.json";
    workDirectory.writeFile(name,
                            R"({"version": 1, "bloom": {"method": "cascade", "precision": "rgba8", "blend": "add"}})");
    const Json reports =
        runAndParseJson("report --size 640x360 --preset reference --preset '" + name + "' -o page.html");
    const Json& referenceReport = reports.at(0);
    const Json& cascadeReport = reports.at(1);
    for (const char* key : {"energy", "size_change", "banding"}) {
        EXPECT_EQ(referenceReport["verdicts"][key]["mark"], "good") << key;
        EXPECT_EQ(cascadeReport["verdicts"][key]["mark"], "poor") << key;
    }
    EXPECT_EQ(cascadeReport["verdicts"]["banding"]["try"], "bloom.precision=rgba16f");
    EXPECT_EQ(cascadeReport["verdicts"]["size_change"]["try"], "bloom.method=pyramid");
    // At this height there are five downsample passes, five upsample passes and the final pass.
    EXPECT_EQ(referenceReport["passes"], 11);
    const int levelBytes = 8 * (320 * 180 + 160 * 90 + 80 * 45 + 40 * 23 + 20 * 12);
    EXPECT_EQ(referenceReport["memory_bytes"], 2 * levelBytes);
    EXPECT_EQ(referenceReport["moved_bytes"], 640 * 360 * (8 + 8 + 4) + 5 * levelBytes - 8 * 20 * 12);

    const std::string html = readFileContents(workDirectory / "page.html");
    EXPECT_THAT(html, HasSubstr("&lt;b&gt;&amp;&quot;{{x}}.json"));
    for (const char* forbiddenText : {"<b>", "http", "<script", "nan"}) {
        EXPECT_THAT(html.substr(0, html.find("base64")), Not(HasSubstr(forbiddenText)));
    }
    EXPECT_THAT(html, HasSubstr("<polyline class=\"second\""));
    EXPECT_THAT(html, HasSubstr("data:image/png;base64,iVBORw0KGgo"));
}

TEST_F(ReportCommandTest, EverySuggestionChangesActiveSetting) {
    for (const Preset& preset :
         {createPreset("default", {"bloom.level.1.weight=0", "exposure=8", "bloom.threshold=1"}),
          createPreset("three", {"bloom.tint=1,0,0", "lens.ghosts.amount=1", "display.dither=false"})}) {
        QualityReport report = {.preset = preset, .bandingCodeValues = 5};
        report.impulseMetrics = {.energy = 0.1, .flicker = 1};
        int suggestionCount = 0;
        for (const MetricResult& metric : evaluateMetrics(report)) {
            if (metric.suggestion.assignment.empty()) continue;
            Preset updatedPreset = preset;
            applyAssignment(updatedPreset, metric.suggestion.assignment);
            EXPECT_NE(updatedPreset, preset) << metric.suggestion.assignment;
            EXPECT_TRUE(findSetting(splitString(metric.suggestion.assignment, '=').front()).isActive(preset))
                << metric.key;
            ++suggestionCount;
        }
        EXPECT_GT(suggestionCount, 0);
    }
}

TEST_F(ReportCommandTest, RequirementDeterminesExitStatus) {
    const std::string command = "report --size 257x255 --preset dual --require 'passes <= 40' ";
    const std::string oldHtml = "<title>old: bloom report</title>";
    workDirectory.writeFile("page.html", oldHtml);
    const Result failedResult = runCommand(command + "--require 'Flicker<3%' --require 'r90>0' -o page.html");
    EXPECT_EQ(failedResult.exitStatus, 1);
    EXPECT_THAT(failedResult.standardError,
                testing::MatchesRegex(
                    "bloomlab: dual: flicker is [0-9.]+, which fails Flicker<3%\n[^\n]*was not overwritten\n"));
    EXPECT_THAT(failedResult.standardOutput, HasSubstr("Try --set bloom.method=pyramid"));
    EXPECT_EQ(readFileContents(workDirectory / "page.html"), oldHtml);
    EXPECT_EQ(runCommand(command + "--require 'flicker>.03'").exitStatus, 0);
}

TEST_F(ReportCommandTest, RejectsInvalidArgumentsBeforeRendering) {
    for (const auto& [arguments, expectedMessage] :
         std::map<std::string, std::string>{{"--require 'fliker<1'", "did you mean flicker?"},
                                            {"--require flicker", "as in 'flicker<0.03'"},
                                            {"--require 'flicker=<1'", "as in 'flicker<0.03'"},
                                            {"--require 'flicker<0,03'", "as in 'flicker<0.03'"},
                                            {"-o page.png", "ends in .html"},
                                            {"--preset dual --preset haze --preset neon", "at most two presets"}}) {
        const Result result = runCommand("report " + arguments);
        EXPECT_EQ(result.exitStatus, 2) << arguments;
        EXPECT_THAT(result.standardError, HasSubstr(expectedMessage));
    }
}

}  // namespace
}  // namespace bloomlab::test
