#include "renderer/report/html_report.h"

#include <b64/encode.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "renderer/debug/pass_inspection.h"
#include "renderer/gl/device.h"
#include "renderer/image/codecs.h"
#include "renderer/report/metric_result.h"
#include "renderer/scene/scene_registry.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

namespace {

constexpr Size reportImageSize = {720, 405};
/// The plot area in SVG units. It must match report.html.
constexpr glm::vec2 plotSize = {480, 220};

std::string encodeBase64Png(const DisplayImage& image) {
    std::istringstream bytes(encodePng(image));
    std::ostringstream text;
    base64::encoder().encode(bytes, text);
    return text.str();
}

struct ReportPlotAxes {
    Range xRange;
    Range yRange;
    bool isLogarithmicX = false;

    float convertToPlotX(float value) const {
        return plotSize.x * (isLogarithmicX ? xRange.computeLogFraction(value) : xRange.computeFraction(value));
    }
    float convertToPlotY(float value) const {
        return plotSize.y * (1 - std::clamp(yRange.computeFraction(value), 0.0f, 1.0f));
    }

    Json createPolyline(const CurvePoints& points, const std::string& style) const {
        std::string path;
        for (const glm::vec2 point : points)
            path += fmt::format("{:.1f},{:.1f} ", convertToPlotX(point.x), convertToPlotY(point.y));
        return {{"points", path}, {"style", style}};
    }

    Json createPlot(const std::string& title, const std::vector<float>& xTicks,
                    const std::vector<float>& yTicks) const {
        Json json = {{"title", title}, {"lines", Json::array()}};
        for (const float x : xTicks)
            json["columns"].push_back(
                {{"x", roundToSignificantDigits(convertToPlotX(x), 4)}, {"label", fmt::to_string(x)}});
        for (const float y : yTicks)
            json["rows"].push_back(
                {{"y", roundToSignificantDigits(convertToPlotY(y), 4)}, {"label", fmt::to_string(y)}});
        return json;
    }
};

Json createReportPlots(const std::vector<QualityReport>& reports) {
    const ReportPlotAxes falloffAxes = {falloffDistanceRange, falloffStopRange, true};
    const ReportPlotAxes toneAxes = {toneCurveStopRange, {0, 1}};
    Json falloffPlot = falloffAxes.createPlot(
        "Bloom falloff of a small disc: stops relative to the disc, by distance in % of the height. Dotted at 540p, "
        "dashed at 4K.",
        {0.5f, 1, 2, 5, 10, 20, 50}, {0, -6, -12, -18, -24});
    Json tonePlot = toneAxes.createPlot("The tone curve: display value, by stops from white after exposure.",
                                        {-12, -8, -4, 0, 4, 8}, {0, 0.25f, 0.5f, 0.75f, 1});
    for (const QualityReport& report : reports) {
        const std::string colorClass = &report == &reports.front() ? "first" : "second";
        falloffPlot["lines"].push_back(
            falloffAxes.createPolyline(report.falloffAt540p.falloff, colorClass + " smallest"));
        falloffPlot["lines"].push_back(falloffAxes.createPolyline(report.falloffAt4k.falloff, colorClass + " largest"));
        falloffPlot["lines"].push_back(falloffAxes.createPolyline(report.falloffAtRequestedSize.falloff, colorClass));
        tonePlot["lines"].push_back(toneAxes.createPolyline(report.toneCurve, colorClass));
    }
    return {falloffPlot, tonePlot};
}

Json createMetricRows(const std::vector<QualityReport>& reports) {
    Json rows = Json::array();
    for (const QualityReport& report : reports) {
        for (std::size_t index = 0; const MetricResult& metric : evaluateMetrics(report)) {
            Json& row = rows[index++];
            row["label"] = metric.label;
            row["cells"].push_back({{"formattedValue", metric.formattedValue},
                                    {"rating", getName(metric.rating)},
                                    {"assessment", metric.assessment},
                                    {"hasSuggestion", !metric.suggestion.assignment.empty()},
                                    {"assignment", metric.suggestion.assignment},
                                    {"reason", metric.suggestion.reason}});
        }
    }
    return rows;
}

/// Renders the center of the test disc's bloom in false color, with one color per stop.
DisplayImage renderFalseColorBloom(PostProcessor& postProcessor, gl::FullscreenPassRunner& passRunner,
                                   const QualityReport& report) {
    const Size size = report.falloffAtRequestedSize.size;
    const gl::Texture scene(createDiscImage(size));
    const glm::vec2 extent = size.convertToVec2();
    const glm::vec2 viewportSize = reportImageSize.convertToVec2();
    const glm::vec2 displaySize = extent * std::max(2 * viewportSize.y / extent.y, viewportSize.x / extent.x);
    const gl::RenderTarget target(reportImageSize, PixelFormat::Rgba8);
    drawVisualization(passRunner, target,
                      {.textureView = {&postProcessor.renderPass(scene, report.preset, passes::glow), extent},
                       .mode = VisualizationMode::Stops,
                       .exposureStops = 3,
                       .displaySize = displaySize,
                       .targetOrigin = (displaySize - viewportSize) / 2.0f},
                      report.preset);
    return target.getTexture().readEncodedPixels();
}

}  // namespace

std::string generateHtmlReport(PostProcessor& postProcessor, const std::vector<QualityReport>& reports) {
    const QualityReport& firstReport = reports.front();
    const Size size = firstReport.falloffAtRequestedSize.size;
    const SceneInfo& sceneInfo = getBuiltInScenes().front();
    const std::unique_ptr<Scene> scene = sceneInfo.createScene(postProcessor.getDevice());
    SceneRenderParameters renderParameters = sceneInfo.createInitialParameters();
    renderParameters.size = size;
    const gl::SceneFrame frame = scene->renderFrame(renderParameters);

    gl::FullscreenPassRunner passRunner(postProcessor.getDevice());
    Json presets = Json::array();
    for (const QualityReport& report : reports) {
        const PassTextureView finalView = {&postProcessor.renderPass(frame, report.preset), size.convertToVec2(), true};
        const std::string encodedImage =
            encodeBase64Png(renderThumbnail(passRunner, finalView, size, reportImageSize).readEncodedPixels());
        presets.push_back({{"name", report.name},
                           {"colorClass", presets.empty() ? "first" : "second"},
                           {"second", !presets.empty()},
                           {"scene", encodedImage},
                           {"falseColor", encodeBase64Png(renderFalseColorBloom(postProcessor, passRunner, report))}});
    }
    return renderTemplate("report.html", {{"presets", presets},
                                          {"rows", createMetricRows(reports)},
                                          {"plots", createReportPlots(reports)},
                                          {"size", formatSize(size)},
                                          {"renderer", firstReport.rendererName},
                                          {"backend", gl::getBackendName(firstReport.backend)}});
}

}  // namespace bloomlab
