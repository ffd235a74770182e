#include "renderer/engines/export_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "presets/engines/engine_json.h"
#include "presets/engines/engine_registry.h"
#include "renderer/templates/templates.h"

namespace bloomlab {

std::string formatLimitationComments(const Preset& preset, const std::string& commentPrefix) {
    std::string lines;
    for (const std::string& limitation : listModelLimitations(preset))
        lines += fmt::format("{} {}\n", commentPrefix, limitation);
    return lines;
}

std::map<std::string, std::string> createSourceFiles(const Preset& preset, const std::string& fileName,
                                                     const std::string& templatePath) {
    Json literals;
    for (const Setting* setting : getEngineSettings(preset.bloom.method)) {
        literals[replaceAll(setting->nativeName, ".", "_")] = std::holds_alternative<EnumType>(setting->type)
                                                                  ? formatNativeChoice(*setting, preset)
                                                                  : formatLiteral(*setting, preset);
    }
    return {{fileName, formatLimitationComments(preset, "//") + renderTemplate(templatePath, literals)},
            {"settings.json", formatEngineJson(preset)}};
}

}  // namespace bloomlab
