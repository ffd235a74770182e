#include "presets/library.h"

#include <algorithm>

#include "presets/common/embedded_files.h"
#include "presets/common/error.h"
#include "presets/common/string_utils.h"
#include "presets/preset_file.h"
#include "presets/settings/settings.h"

namespace bloomlab {

const EmbeddedFiles& getLibraryFiles();

const std::vector<BuiltInPreset>& getBuiltInPresets() {
    static const std::vector<BuiltInPreset> presets = [] {
        constexpr std::size_t commentPrefixLength = std::string_view("// ").size();
        std::vector<BuiltInPreset> result;
        for (const auto& [fileName, text] : getLibraryFiles()) {
            const std::string name = std::filesystem::path(fileName).stem().string();
            const Preset preset = parsePreset(text);
            const bool isMethodPreset = name == "reference" || name == getName(preset.bloom.method);
            result.push_back(
                {name, std::string(text.substr(commentPrefixLength, text.find_first_of("\r\n") - commentPrefixLength)),
                 preset, isMethodPreset});
        }
        std::ranges::stable_sort(result, {}, [](const BuiltInPreset& builtInPreset) {
            return std::tuple(builtInPreset.name != "default", builtInPreset.isMethodPreset,
                              builtInPreset.isMethodPreset ? builtInPreset.preset.bloom.method : BloomMethod{});
        });
        return result;
    }();
    return presets;
}

Preset findPreset(const std::string& nameOrPath) {
    StringList names;
    for (const BuiltInPreset& builtInPreset : getBuiltInPresets()) {
        if (builtInPreset.name == convertToLowerCase(nameOrPath)) return builtInPreset.preset;
        names.push_back(builtInPreset.name);
    }
    const std::filesystem::path path = nameOrPath;
    if (!path.has_extension() && !path.has_parent_path() && !exists(path)) {
        throw Error("{} is neither a built-in preset nor a file; {}", nameOrPath, formatSuggestion(nameOrPath, names));
    }
    return loadPreset(path);
}

FilePath getPresetPath(const std::string& nameOrPath) {
    return std::ranges::contains(getBuiltInPresets(), convertToLowerCase(nameOrPath), &BuiltInPreset::name)
               ? ""
               : nameOrPath;
}

}  // namespace bloomlab
