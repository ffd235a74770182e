#pragma once

#include <array>
#include <bitset>
#include <set>

#include "app/document/document.h"

namespace bloomlab {

enum class ComparisonMode { Single, Wipe, SideBySide, Difference, Mix };

/// Identifies a preset that is derived from the slots. Equal revisions imply equal presets, so caches use it as a key.
struct PresetRevision {
    /// Indexed by slot; unset for a document that does not contribute.
    std::array<std::optional<int>, 2> documentRevisions;
    float mixFactor = 0;
    std::bitset<maxLevelCount> mutedLevelMask;

    bool operator==(const PresetRevision&) const = default;
};

/// The documents in slots A and B, and their comparison mode. Edits apply to the slot at `activeIndex`.
struct ComparisonSlots {
    std::array<Document, 2> documents;
    int activeIndex = 0;
    ComparisonMode comparisonMode = ComparisonMode::Single;
    /// True while the swap key is pressed, which exchanges the displayed slots.
    bool isSwapped = false;
    /// The wipe position as a fraction of the image width. Slot A is on the left.
    float wipeFraction = 0.5f;
    /// A `mixFactor` of 0 gives slot A, and 1 gives slot B.
    float mixFactor = 0.5f;
    /// One-based level numbers. Mute and solo affect only the display, never the preset.
    std::set<int> mutedLevels;
    std::optional<int> soloLevel;

    static std::string getSlotName(int slotIndex) { return slotIndex == 0 ? "A" : "B"; }
    auto& getActiveDocument(this auto& self) { return self.documents.at(self.activeIndex); }
    auto& getInactiveDocument(this auto& self) { return self.documents.at(1 - self.activeIndex); }

    bool canMix() const {
        return getActiveDocument().getPreset().bloom.method == getInactiveDocument().getPreset().bloom.method;
    }
    bool isMixing() const { return comparisonMode == ComparisonMode::Mix && canMix(); }
    Preset computeMixedPreset() const;
    /// Returns the mixed preset while mixing, and otherwise the active preset.
    Preset getEffectivePreset() const { return isMixing() ? computeMixedPreset() : getActiveDocument().getPreset(); }
    PresetRevision getEffectiveRevision() const;
    PresetRevision getDocumentRevision(int slotIndex) const;

    /// Returns the index of the slot displayed in single-image mode.
    int getDisplayedIndex() const { return isSwapped ? 1 - activeIndex : activeIndex; }
    /// Returns the preset of `slotIndex` with mixing and level muting applied.
    Preset getDisplayedPreset(int slotIndex) const;
    PresetRevision getDisplayedRevision(int slotIndex) const;
    bool isLevelMuted(int level) const { return soloLevel ? level != soloLevel : mutedLevels.contains(level); }
    /// Clears mute and solo for levels that the active preset lacks, because the UI has no control to reset them.
    void pruneLevelOverrides();
    bool hasLevelOverrides() const { return soloLevel || !mutedLevels.empty(); }
};

}  // namespace bloomlab
