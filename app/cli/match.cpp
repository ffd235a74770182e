#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/output_validation.h"
#include "app/platform/gl_window.h"
#include "presets/common/file_io.h"
#include "presets/engines/engine_registry.h"
#include "presets/preset_file.h"
#include "renderer/fit/fit.h"
#include "renderer/image/image_file.h"

namespace bloomlab::cli {

void runCommand(const MatchCommand& command) {
    validatePresetOutput(command.outputPath, InputFiles({command.inputPath, command.referencePath}));
    runWithErrorContext(command.outputPath, [&] { validateParentDirectory(command.outputPath); });
    const Image sceneImage = loadImage(command.inputPath, command.loadOptions);
    const DisplayImage referenceImage = encodeSrgb(loadImage(command.referencePath));
    const GlWindow context(GlWindow::Mode::Hidden);
    PostProcessor postProcessor;
    Progress progress;
    const FitResult fitResult = runWithErrorContext(command.inputPath + " and " + command.referencePath, [&] {
        const ProgressBar progressBar(progress);
        return matchReferenceImage(postProcessor, sceneImage, referenceImage, progress);
    });
    savePreset(command.outputPath, fitResult.preset);
    printNotes(listModelLimitations(fitResult.preset));
    const std::string& methodName = getName(fitResult.preset.bloom.method);
    if (command.useJson)
        return printJson({{"method", methodName},
                          {"mean_steps", roundToSignificantDigits(fitResult.error.mean, 4)},
                          {"max_steps", fitResult.error.max}});
    fmt::print("Matched with {}: a mean error of {:.2f} code values, and 99.9% of the pixels within {}.\n", methodName,
               fitResult.error.mean, fitResult.error.percentile999);
}

}  // namespace bloomlab::cli
