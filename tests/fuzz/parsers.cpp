#include "tests/fuzz/parsers.h"

#include <algorithm>

#include "presets/common/error.h"
#include "presets/common/temporary_directory.h"
#include "presets/engines/engine_import.h"
#include "presets/preset_file.h"
#include "presets/settings/setting_value.h"
#include "renderer/image/cube_lut.h"
#include "renderer/scene/model/model.h"

namespace bloomlab::test {

namespace {

/// Throws std::logic_error unless `preset` is unchanged after formatting and parsing.
void checkRoundTrip(const Preset& preset) {
    const std::string text = formatPreset(preset);
    try {
        if (formatPreset(parsePreset(text)) == text) return;
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
    throw std::logic_error("preset changed after formatPreset and parsePreset: " + text);
}

}  // namespace

int runAllParsers(const std::string& bytes) {
    static const TemporaryDirectory workDirectory;
    const FilePath inputPath = workDirectory.writeFile("input.gltf", bytes);
    const std::vector<std::function<void()>> parsers = {
        [&] { checkRoundTrip(parsePreset(bytes)); },
        [&] {
            Preset preset;
            applyAssignment(preset, bytes);
            checkRoundTrip(preset);
        },
        [&] { parseCubeLut(bytes); },
        [&] {
            const Preset preset = importPreset(inputPath).preset;
            checkRoundTrip(preset);
            const EngineFileFormat* format = getEngineDescriptor(preset.bloom.method).getFileFormat();
            if (format && format->detectFile(bytes)) updateEngineFile(bytes, preset);
        },
        [&] { loadModel(inputPath); }};
    return static_cast<int>(std::ranges::count_if(parsers, [](const auto& runParser) {
        try {
            runParser();
            return true;
        } catch (const Error&) {
            return false;
        }
    }));
}

}  // namespace bloomlab::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    bloomlab::test::runAllParsers({bytes, size});
    return 0;
}
