#include "app/cli/output_validation.h"

#include <algorithm>

#include "app/cli/commands.h"
#include "presets/common/file_io.h"
#include "presets/engines/engine_import.h"
#include "presets/library.h"
#include "presets/preset_file.h"
#include "renderer/image/cube_lut.h"
#include "renderer/image/image_file.h"
#include "renderer/scene/scene_registry.h"

namespace bloomlab::cli {

namespace {

constexpr std::uintmax_t maxPageBytes = 256 * mebibyte;

/// `hasExpectedType` is called only if `output` is an existing, non-empty file.
void validateOutput(const FilePath& output, const InputFiles& inputs, std::string_view typeDescription,
                    const std::function<bool()>& hasExpectedType) {
    if (const auto input = inputs.findInput(output))
        throw UsageError("-o: the output would overwrite the input {}", input->string());
    std::error_code errorCode;
    if (!is_regular_file(output, errorCode) || is_empty(output, errorCode)) return;
    if (!runWithErrorContext(output.string(), hasExpectedType))
        throw UsageError("-o: {} exists and is not {}; delete it or choose another name", output.string(),
                         typeDescription);
}

}  // namespace

std::vector<FilePath> listPresetInputs(const std::string& nameOrPath, const Preset& preset) {
    std::vector<FilePath> paths = listReferencedFiles(preset);
    paths.push_back(getPresetPath(nameOrPath));
    return paths;
}

void validatePresetOutput(const FilePath& output, const InputFiles& inputs) {
    if (std::ranges::contains(
            concatenateLists({getImageExtensions(), getModelExtensions(), getEngineFileExtensions(), {lutExtension}}),
            getExtension(output)))
        throw UsageError("-o: {}: a preset is JSON; expected a name that ends in .json", output.string());
    validateOutput(output, inputs, "a preset", [&] { return isPresetFile(output); });
    if (hasJsonComments(output)) {
        throw UsageError("-o: {} has comments, which overwriting would remove; delete it or choose another name",
                         output.string());
    }
}

void validateImageOutput(const FilePath& output, const InputFiles& inputs) {
    const OutputFormat format = runWithOptionContext("-o", [&] { return getOutputFormat(output); });
    validateOutput(output, inputs, format == OutputFormat::Png ? "a PNG image" : "an EXR image",
                   [&] { return hasImageSignature(output, format); });
}

void validatePageOutput(const FilePath& output, const InputFiles& inputs, std::string_view signature,
                        std::string_view typeDescription) {
    validateOutput(output, inputs, typeDescription, [&] { return readFile(output, maxPageBytes).contains(signature); });
}

}  // namespace bloomlab::cli
