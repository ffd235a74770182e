#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"

namespace bloomlab::cli {

void runCommand(const InfoCommand& command) {
    const Image image = loadImage(command.imagePath, command.loadOptions);
    const StringList layerNames = readLayerNames(command.imagePath);
    const ImageStatistics statistics = computeImageStatistics(image);
    if (command.useJson) {
        Json json = {{"width", image.size.width},
                     {"height", image.size.height},
                     {"mean",
                      {roundToSignificantDigits(statistics.mean.r), roundToSignificantDigits(statistics.mean.g),
                       roundToSignificantDigits(statistics.mean.b)}},
                     {"min", roundToSignificantDigits(statistics.min)},
                     {"max", roundToSignificantDigits(statistics.max)},
                     {"nan", statistics.nanCount},
                     {"pos_inf", statistics.positiveInfinityCount},
                     {"neg_inf", statistics.negativeInfinityCount}};
        if (layerNames.size() > 1) json["layers"] = layerNames;
        return printJson(json);
    }
    std::vector<StringList> rows = {
        {"size", formatSize(image.size)},
        {"mean", fmt::format("{:.5g} {:.5g} {:.5g}", statistics.mean.r, statistics.mean.g, statistics.mean.b)},
        {"range", fmt::format("{:.6g} to {:.6g}", statistics.min, statistics.max)},
        {"non-finite", fmt::format("{} NaN, {} +Inf, {} -Inf", statistics.nanCount, statistics.positiveInfinityCount,
                                   statistics.negativeInfinityCount)}};
    if (layerNames.size() > 1) rows.push_back({"layers", fmt::format("{}", fmt::join(layerNames, ", "))});
    printTable(rows);
}

}  // namespace bloomlab::cli
