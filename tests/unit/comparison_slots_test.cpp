#include "app/document/comparison_slots.h"

#include <gmock/gmock.h>

#include "presets/preset_interpolation.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

TEST(PresetMixTest, InterpolatesValuesAndFadesInAddedLevels) {
    const Preset presetA =
        createPreset("default", {"exposure=-2", "bloom.levels=3", "bloom.clamp=10", "bloom.tint=1,0,0"});
    const Preset presetB =
        createPreset("default", {"exposure=2", "bloom.levels=4", "bloom.clamp=100000e-1", "bloom.blend=add"});
    EXPECT_EQ(interpolatePresets(presetA, presetB, 1 / 3.0f),
              createPreset("default", {"exposure=-0.6667", "bloom.levels=4", "bloom.level.4.weight=0.3333",
                                       "bloom.clamp=100", "bloom.tint=1,0.3333,0.3333"}));
    EXPECT_EQ(interpolatePresets(presetA, presetB, 0), presetA);
}

TEST(ComparisonSlotsTest, DisplayedRevisionChangesExactlyWhenDisplayedPresetDoes) {
    ComparisonSlots slots;
    const auto editSlot = [&](int slotIndex) {
        slots.documents.at(slotIndex).applyEdit([](Preset& preset) { preset.exposureStops += 1; });
    };
    const std::vector<std::function<void()>> operations = {
        [&] { editSlot(0); },
        [&] { editSlot(1); },
        [&] { editSlot(1); },
        [&] { slots.activeIndex = 1; },
        [&] { slots.mixFactor = 0.4f; },
        [&] { slots.comparisonMode = ComparisonMode::Mix; },
        [&] { slots.mixFactor = 0.3f; },
        [&] { editSlot(0); },
        [&] { slots.mutedLevels = {2}; },
        [&] { slots.soloLevel = 3; },
        [&] { slots.mutedLevels = {}; },
    };
    for (std::size_t index = 0; index < operations.size(); ++index) {
        const std::array previousPresets = {slots.getDisplayedPreset(0), slots.getDisplayedPreset(1)};
        const std::array previousRevisions = {slots.getDisplayedRevision(0), slots.getDisplayedRevision(1)};
        operations[index]();
        for (const int slotIndex : {0, 1}) {
            EXPECT_EQ(slots.getDisplayedRevision(slotIndex) == previousRevisions.at(slotIndex),
                      slots.getDisplayedPreset(slotIndex) == previousPresets.at(slotIndex))
                << "operation " << index << ", slot " << slotIndex;
        }
    }
}

TEST(ComparisonSlotsTest, SlotsWithEqualDocumentRevisionsHaveDifferentPresetRevisions) {
    const ComparisonSlots slots;
    EXPECT_NE(slots.getDisplayedRevision(0), slots.getDisplayedRevision(1));
}

TEST(ComparisonSlotsTest, MixRequiresSameMethod) {
    ComparisonSlots slots{.comparisonMode = ComparisonMode::Mix};
    slots.getInactiveDocument().applyEdit(createPreset("default", {"exposure=2"}));
    EXPECT_EQ(slots.getEffectivePreset().exposureStops, 1);
    slots.getInactiveDocument().applyEdit(createPreset("dual"));
    EXPECT_EQ(slots.getEffectivePreset(), Preset{});
}

TEST(ComparisonSlotsTest, LevelOverridesAffectOnlyDisplayAndArePrunedWithTheirLevels) {
    ComparisonSlots slots{.mutedLevels = {1, 5}, .soloLevel = 4};
    EXPECT_EQ(slots.getDisplayedPreset(0).bloom.levelSettings.at(1).tint, Rgb{});
    EXPECT_EQ(slots.getEffectivePreset(), Preset{});
    slots.getActiveDocument().applyEdit(createPreset("default", {"bloom.levels=3"}));
    slots.pruneLevelOverrides();
    EXPECT_THAT(slots.mutedLevels, testing::ElementsAre(1));
    EXPECT_FALSE(slots.soloLevel);
}

}  // namespace
}  // namespace bloomlab::test
