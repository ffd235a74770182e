#include "app/document/comparison_slots.h"

#include "presets/preset_interpolation.h"

namespace bloomlab {

Preset ComparisonSlots::computeMixedPreset() const {
    return interpolatePresets(documents[0].getPreset(), documents[1].getPreset(), mixFactor);
}

Preset ComparisonSlots::getDisplayedPreset(int slotIndex) const {
    Preset preset = slotIndex == activeIndex ? getEffectivePreset() : documents.at(slotIndex).getPreset();
    for (int level = 1; level <= maxLevelCount; ++level) {
        // Mute by zeroing `tint`, because a zero weight would redistribute the level's energy to the other levels.
        if (isLevelMuted(level)) preset.bloom.levelSettings.at(level - 1).tint = {};
    }
    return preset;
}

PresetRevision ComparisonSlots::getDocumentRevision(int slotIndex) const {
    PresetRevision revision;
    revision.documentRevisions.at(slotIndex) = documents.at(slotIndex).getRevision();
    return revision;
}

PresetRevision ComparisonSlots::getEffectiveRevision() const {
    if (!isMixing()) return getDocumentRevision(activeIndex);
    return {.documentRevisions = {documents[0].getRevision(), documents[1].getRevision()}, .mixFactor = mixFactor};
}

PresetRevision ComparisonSlots::getDisplayedRevision(int slotIndex) const {
    PresetRevision revision = slotIndex == activeIndex ? getEffectiveRevision() : getDocumentRevision(slotIndex);
    for (int level = 1; level <= maxLevelCount; ++level) revision.mutedLevelMask[level - 1] = isLevelMuted(level);
    return revision;
}

void ComparisonSlots::pruneLevelOverrides() {
    const Preset& preset = getActiveDocument().getPreset();
    const int levelCount = hasLevels(preset) ? preset.bloom.levelCount : 0;
    mutedLevels.erase(mutedLevels.upper_bound(levelCount), mutedLevels.end());
    if (soloLevel > levelCount) soloLevel.reset();
}

}  // namespace bloomlab
