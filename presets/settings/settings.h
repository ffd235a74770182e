#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "presets/common/error.h"
#include "presets/common/range.h"
#include "presets/common/string_utils.h"
#include "presets/preset.h"

// Each setting is defined once. Preset files, --set, the sliders, the schema and the manual all use that definition.
namespace bloomlab {

/// An enum value is stored as the index of its choice.
using SettingValue = std::variant<bool, int, float, Rgb, FilePath>;

struct FloatType {
    Range validRange;
    Range sliderRange = validRange;
    bool isLogarithmic = false;
};
struct IntegerType {
    int min = 0;
    int max = 0;
    int step = 1;
};
struct Choice {
    /// The value in files and on the command line.
    std::string key;
    /// The label in the window.
    std::string displayName;
};
struct EnumType {
    std::vector<Choice> choices;

    StringList listKeys() const;
    StringList listDisplayNames() const;
};
struct BooleanType {};
/// A linear RGB color with channels in [0, 1].
struct ColorType {};
enum class FileType { Bitmap, CubeLut };
using SettingType = std::variant<FloatType, IntegerType, EnumType, BooleanType, ColorType, FileType>;

struct SettingAccessor {
    std::function<SettingValue(const Preset&)> getValue;
    std::function<void(Preset&, const SettingValue&)> setValue;
};

enum class SettingCategory {
    Tonemapping,
    Bloom,
    Method,
    Threshold,
    Prefilter,
    Lens,
    Grade,
    Levels,
    Storage,
    Display,
    Engine
};

enum class SettingTag {
    /// The exposure, the tone curve or a parameter of the tone curve. A fit varies it even if bloom is disabled.
    Tonemapping,
    /// No fit parameter is equivalent, so a fit's report lists the setting if it differs from its default.
    Unfittable,
    /// The first setting of a section within its category. The window adds spacing above it.
    SectionStart,
    /// An engine's color grading, which a fit into an existing file preserves.
    ColorGrade,
    /// An engine's version, which selects its defaults and which a fit preserves.
    Version,
    /// A property of the engine project, which the engine's settings file does not store.
    Project,
};

struct Setting {
    std::string key;
    std::string label;
    SettingCategory category = SettingCategory::Tonemapping;
    SettingAccessor accessor;
    SettingType type;
    std::string unit;
    std::string helpText;
    /// Whether the setting can affect the image, given the other settings of the preset.
    std::function<bool(const Preset&)> isActive = [](const Preset& /*preset*/) { return true; };
    std::vector<SettingTag> tags;
    /// Engine settings only: the engine, and its name for the setting, such as "Bloom.threshold".
    std::optional<BloomMethod> engine;
    std::string nativeName;

    bool hasTag(SettingTag tag) const;
};

/// Returns all settings in the order in which files and panels list them.
const std::vector<Setting>& getSettings();

/// The error for an unknown `key` suggests a similar key.
Expected<const Setting*> lookUpSetting(std::string_view key);
/// Like lookUpSetting, but throws the error.
const Setting& findSetting(std::string_view key);

/// Rounds a computed `value` to three significant digits, and clamps it to the valid range of the setting `key`.
float roundToValidValue(std::string_view key, double value);

/// Returns the choice keys of the enum setting `key`.
StringList getChoiceNames(std::string_view key);

/// Returns the key of `method` among the choices of `bloom.method`.
const std::string& getName(BloomMethod method);

}  // namespace bloomlab
