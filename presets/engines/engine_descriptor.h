#pragma once

#include <cmath>

#include "presets/engines/file_update.h"
#include "presets/settings/setting_value.h"

namespace bloomlab {

struct ImportResult {
    Preset preset;
    /// The assumptions of the import. `importPreset` appends `unsupportedFeatures` and the model's limitations.
    StringList notes;
    /// One message per feature that the file enables and the model does not support.
    StringList unsupportedFeatures;
};

/// The format of the files in which an engine stores its settings. The versions of an engine may share one.
struct EngineFileFormat {
    /// Messages describe a file as "a PRODUCT_NAME FILE_TYPE".
    std::string productName;
    std::string fileType;
    StringList extensions;
    bool (&detectFile)(const std::string& text);
    /// `projectSettings` has the settings tagged Project that the caller knows. The others are inferred from `text`.
    ImportResult (&parseFile)(const std::string& text, const SettingAssignments& projectSettings);
    /// Writes the keys of `preset` into `text`, a file of the same engine, and preserves every other byte. Re-parses
    /// the result, and throws an Error unless those keys have the expected values and nothing else has changed or taken
    /// effect.
    FileUpdate (&updateFile)(const std::string& text, const Preset& preset);
};

/// The float setting that stores a runtime parameter, and the conversions between their units.
struct ParameterBinding {
    using Conversion = float (*)(float);

    ParameterBinding(
        std::string settingKey, Conversion decode = [](float value) { return value; },
        Conversion encode = [](float value) { return value; })
        : key(std::move(settingKey)), convertToParameter(decode), convertToSetting(encode) {}

    /// Binds the exposure in stops to a setting that is a linear gain.
    static ParameterBinding bindExposureGain(std::string settingKey) {
        return {std::move(settingKey), [](float gain) { return std::log2(std::fmax(gain, 1e-9f)); },
                [](float stops) { return std::exp2(stops); }};
    }

    std::string key;
    Conversion convertToParameter;
    Conversion convertToSetting;
};

enum class ExposureStage { BeforeThreshold, AfterThreshold, Ignored };

struct ParameterBindings {
    ExposureStage exposureStage;
    ParameterBinding exposure;
    ParameterBinding intensity;
    ParameterBinding threshold;
    /// The factor by which the engine multiplies its intensity setting.
    double intensityGain = 1;
};

/// The settings and files of an engine model. Every function is pure virtual, so that an engine cannot omit one. Each
/// `preset` parameter has this engine as its method.
class EngineDescriptor {
public:
    virtual ~EngineDescriptor() = default;

    /// Returns the first segment of the engine's setting keys.
    virtual std::string getKeyPrefix() const = 0;
    /// Returns the result of an EngineSettingsBuilder.
    virtual std::vector<Setting> createSettings() const = 0;
    /// Whether the tests compare the model with the running engine.
    virtual bool isVerified() const = 0;
    /// Returns the inaccuracies of the model that depend on the settings of `preset`.
    virtual StringList listLimitations(const Preset& preset) const = 0;

    virtual ParameterBindings getParameterBindings(const Preset& preset) const = 0;
    /// Whether the bloom can change the image.
    virtual bool isBloomEnabled(const Preset& preset) const = 0;
    /// Clears the engine's enable flag if it has one, and otherwise sets the intensity to 0.
    virtual void disableBloom(Preset& preset) const = 0;

    /// Sets the defaults that depend on the settings tagged Version.
    virtual void applyVersionDefaults(Preset& preset) const = 0;
    /// Sets the values that the engine uses for keys that a file omits, where they differ from those of `Preset`.
    virtual void applyFileDefaults(Preset& preset) const = 0;
    /// Returns null if the engine is configured in source code.
    virtual const EngineFileFormat* getFileFormat() const = 0;
    /// Returns the engine's identifier for a choice, such as ACESFilmicToneMapping for "aces-filmic".
    virtual std::string formatChoiceIdentifier(const std::string& choiceKey) const = 0;
    /// Prepares `settings`, a JSON object by native name, for import: converts numeric enum values to strings.
    /// Throws an Error for a value that selects a feature that is not modeled.
    virtual void normalizeJsonSettings(Json& settings) const = 0;
};

}  // namespace bloomlab
