#pragma once

#include "presets/engines/engine_descriptor.h"

namespace bloomlab {

// Each descriptor is defined in its engine's directory.
const EngineDescriptor& getGodot3Descriptor();
const EngineDescriptor& getGodot4Descriptor();
const EngineDescriptor& getUrpDescriptor();
const EngineDescriptor& getBevyDescriptor();
const EngineDescriptor& getThreeDescriptor();
const EngineDescriptor& getPmndrsDescriptor();

/// Returns the methods of kind Engine. Each `method` parameter in this header must be one of them.
std::vector<BloomMethod> listEngineMethods();
const EngineDescriptor& getEngineDescriptor(BloomMethod method);

/// Defines the settings of all engines, for getSettings.
std::vector<Setting> createEngineSettings();
/// Returns the settings of the engine `method` in definition order.
std::vector<const Setting*> getEngineSettings(BloomMethod method);
/// Returns the values of the settings that have `tag` and belong to the engine of `preset`.
SettingAssignments getTaggedValues(const Preset& preset, SettingTag tag);

/// Returns the default preset of the engine version in `projectSettings`. The keys of other engines are ignored.
Preset createEnginePreset(BloomMethod method, const SettingAssignments& projectSettings = {});

/// Returns the accuracy limitations of the preview of `preset`. Native methods have none.
StringList listModelLimitations(const Preset& preset);

}  // namespace bloomlab
