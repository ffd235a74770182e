#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/output_validation.h"
#include "app/platform/gl_window.h"
#include "presets/common/file_io.h"
#include "renderer/report/html_report.h"
#include "renderer/report/requirement.h"

namespace bloomlab::cli {

namespace {

Json convertReportToJson(const QualityReport& report) {
    Json json = {{"name", report.name},
                 {"size", formatSize(report.falloffAtRequestedSize.size)},
                 {"renderer", report.rendererName}};
    Json verdicts;
    for (const MetricResult& metric : evaluateMetrics(report)) {
        const bool isInteger = metric.key == "passes" || metric.key.ends_with("_bytes");
        json[metric.key] =
            isInteger ? Json(std::llround(metric.value)) : Json(roundToSignificantDigits(metric.value, 5));
        Json& verdict = verdicts[metric.key] = {{"verdict", metric.assessment}};
        if (metric.rating != Rating::Unrated) verdict["mark"] = getName(metric.rating);
        if (!metric.suggestion.assignment.empty()) verdict["try"] = metric.suggestion.assignment;
    }
    json["corner_gain"] = {roundToSignificantDigits(report.cornerGain.min, 4),
                           roundToSignificantDigits(report.cornerGain.max, 4)};
    json["verdicts"] = verdicts;
    return json;
}

std::vector<StringList> createReportTable(const std::vector<QualityReport>& reports) {
    std::vector<StringList> rows;
    for (const QualityReport& report : reports) {
        if (!rows.empty()) rows.push_back({""});
        rows.push_back({fmt::format("{} at {}", report.name, formatSize(report.falloffAtRequestedSize.size))});
        for (const MetricResult& metric : evaluateMetrics(report)) {
            const std::string& suggestion = metric.suggestion.assignment;
            rows.push_back({metric.key, metric.formattedValue, getName(metric.rating),
                            metric.assessment + (suggestion.empty() ? "" : " Try --set " + suggestion)});
        }
    }
    return rows;
}

void printReports(const std::vector<QualityReport>& reports, bool useJson) {
    if (!useJson) return printTable(createReportTable(reports));
    printJson(reports.size() == 1 ? convertReportToJson(reports[0])
                                  : Json::array({convertReportToJson(reports[0]), convertReportToJson(reports[1])}));
}

StringList listFailedRequirements(const std::vector<QualityReport>& reports,
                                  const std::vector<Requirement>& requirements) {
    StringList failures;
    for (const QualityReport& report : reports) {
        for (const Requirement& requirement : requirements) {
            if (const auto failure = requirement.findViolation(evaluateMetrics(report)))
                failures.push_back(report.name + ": " + *failure);
        }
    }
    return failures;
}

}  // namespace

void runCommand(const ReportCommand& command) {
    const std::string& outputPath = command.outputPath;
    if (!outputPath.empty() && getExtension(outputPath) != ".html" && getExtension(outputPath) != ".htm") {
        throw UsageError("-o: {}: expected a name that ends in .html", outputPath);
    }
    if (command.presets.size() > 2)
        throw UsageError("--preset is given {} times; a report compares at most two presets", command.presets.size());
    std::vector<Requirement> requirements;
    for (const std::string& text : command.requirements) {
        requirements.push_back(runWithOptionContext("--require", [&] { return Requirement(text); }));
    }
    std::vector<Preset> presets;
    InputFiles inputs;
    for (const std::string& nameOrPath : command.presets) {
        presets.push_back(PresetOptions{nameOrPath, command.assignments}.resolvePreset());
        inputs.addPaths(listPresetInputs(nameOrPath, presets.back()));
    }
    validatePageOutput(outputPath, inputs, ": bloom report</title>", "a bloomlab report");
    if (!outputPath.empty()) runWithErrorContext(outputPath, [&] { validateParentDirectory(outputPath); });

    const GlWindow context(GlWindow::Mode::Hidden);
    PostProcessor postProcessor(command.backend);
    std::vector<QualityReport> reports;
    for (const Preset& preset : presets) {
        Progress progress;
        const std::string name = FilePath(command.presets[reports.size()]).filename().string();
        const ProgressBar progressBar(progress);
        reports.push_back(measureQualityReport(postProcessor, name, preset, command.size.value_or(fullHd), progress));
    }
    StringList failures = listFailedRequirements(reports, requirements);
    if (!failures.empty() && exists(FilePath(outputPath))) {
        failures.push_back(outputPath + " was not overwritten");
    } else if (!outputPath.empty()) {
        const std::string html = generateHtmlReport(postProcessor, reports);
        runWithErrorContext(outputPath, [&] { writeFile(outputPath, html); });
    }
    printReports(reports, command.useJson);
    if (!failures.empty()) throw Error("{}", fmt::join(failures, "\nbloomlab: "));
}

}  // namespace bloomlab::cli
