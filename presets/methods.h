#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

#include "presets/common/enum_table.h"

namespace bloomlab {

/// The choices of `bloom.method`. `Count` is not a method.
enum class BloomMethod {
    Pyramid,
    Quarter,
    Cascade,
    Stretch,
    Cutout,
    Shaped,
    ThirteenTap,
    Dual,
    Convolution,
    None,
    Godot3,
    Godot4,
    UnityUrp,
    Bevy,
    Three,
    Pmndrs,
    Count
};

/// A native method adds bloom passes to bloomlab's own post-processing. An engine method models the complete
/// post-processing of another engine, and only that engine's settings apply.
enum class MethodKind { Native, None, Engine };

struct MethodTraits {
    BloomMethod value;
    std::string_view key;
    std::string_view displayName;
    MethodKind kind;
    /// Whether the level count, the spread and the per-level weights and tints apply.
    bool hasLevels = false;
    /// Whether the bloom radius is proportional to the frame size. Otherwise it is constant in pixels.
    bool isResolutionIndependent = false;
};

inline constexpr auto methodTraits = std::to_array<MethodTraits>({
    {BloomMethod::Pyramid, "pyramid", "Pyramid", MethodKind::Native, /*hasLevels=*/true,
     /*isResolutionIndependent=*/true},
    {BloomMethod::Quarter, "quarter", "Quarter-size blur", MethodKind::Native},
    {BloomMethod::Cascade, "cascade", "Cascade", MethodKind::Native, /*hasLevels=*/true},
    {BloomMethod::Stretch, "stretch", "Stretch", MethodKind::Native},
    {BloomMethod::Cutout, "cutout", "Cutout", MethodKind::Native},
    {BloomMethod::Shaped, "shaped", "Shaped filter", MethodKind::Native},
    {BloomMethod::ThirteenTap, "thirteen-tap", "13-tap (Jimenez)", MethodKind::Native, /*hasLevels=*/true},
    {BloomMethod::Dual, "dual", "Dual Kawase", MethodKind::Native, /*hasLevels=*/true},
    {BloomMethod::Convolution, "convolution", "FFT convolution", MethodKind::Native, /*hasLevels=*/false,
     /*isResolutionIndependent=*/true},
    {BloomMethod::None, "none", "None", MethodKind::None, /*hasLevels=*/false, /*isResolutionIndependent=*/true},
    {BloomMethod::Godot3, "godot3", "Godot 3", MethodKind::Engine},
    {BloomMethod::Godot4, "godot4", "Godot 4", MethodKind::Engine},
    {BloomMethod::UnityUrp, "unity-urp", "Unity URP", MethodKind::Engine},
    {BloomMethod::Bevy, "bevy", "Bevy", MethodKind::Engine},
    {BloomMethod::Three, "three", "three.js", MethodKind::Engine},
    {BloomMethod::Pmndrs, "pmndrs", "pmndrs postprocessing", MethodKind::Engine},
});
static_assert(methodTraits.size() == std::to_underlying(BloomMethod::Count) && isIndexedByValue(methodTraits));

constexpr const MethodTraits& getMethodTraits(BloomMethod method) { return getTableRow(methodTraits, method); }

/// An element of a registry, which is a constexpr array that maps each method of one kind to a function.
template <class Function>
struct MethodEntry {
    BloomMethod method;
    Function& function;
};

/// Whether `registry` has exactly one entry for each method of `kind`, and no other entry.
consteval bool hasEntryPerMethod(const auto& registry, MethodKind kind) {
    for (const MethodTraits& traits : methodTraits) {
        int entryCount = 0;
        for (const auto& entry : registry) entryCount += entry.method == traits.value ? 1 : 0;
        if (entryCount != (traits.kind == kind ? 1 : 0)) return false;
    }
    return true;
}

/// `method` must be of the kind that `registry` holds.
auto& getRegisteredFunction(const auto& registry, BloomMethod method) {
    for (const auto& entry : registry) {
        if (entry.method == method) return entry.function;
    }
    throw std::logic_error("the registry has no entry for a method of this kind");
}

}  // namespace bloomlab
