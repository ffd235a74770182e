#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/output_validation.h"
#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"

namespace bloomlab::cli {

void runCommand(const CompareCommand& command) {
    if (!command.outputPath.empty())
        validateImageOutput(command.outputPath, InputFiles({command.firstPath, command.secondPath}));
    const Image firstImage = loadImage(command.firstPath);
    const Image secondImage = loadImage(command.secondPath);
    const ImageDifference difference = runWithErrorContext(command.firstPath + " and " + command.secondPath, [&] {
        return computeImageDifference(firstImage, secondImage);
    });
    if (!command.outputPath.empty()) saveImage(command.outputPath, difference.image);
    if (command.useJson) {
        return printJson({{"max_steps", difference.maxCodeValues},
                          {"mean_steps", roundToSignificantDigits(difference.meanCodeValues)},
                          {"max_linear", roundToSignificantDigits(difference.maxLinear)},
                          {"mean_linear", roundToSignificantDigits(difference.meanLinear)},
                          {"bad_mismatches", difference.nonFiniteMismatchCount}});
    }
    printTable(
        {{"code values", fmt::format("max {}, mean {:.4g}", difference.maxCodeValues, difference.meanCodeValues)},
         {"linear", fmt::format("max {:.4g}, mean {:.4g}", difference.maxLinear, difference.meanLinear)},
         {"non-finite", fmt::format("{} differ", difference.nonFiniteMismatchCount)}});
}

}  // namespace bloomlab::cli
