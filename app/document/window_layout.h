#pragma once

#include <array>

#include "presets/common/enum_table.h"

// The tools, settings tabs and collapsible sections whose state window.json stores.
namespace bloomlab {

enum class ToolId { Gallery, Falloff, Histogram, Passes, Probe, InvalidPixels, Report, Export };
enum class TabId { Bloom, Detail, Lens, Grade, Scene };
enum class SectionId { Method, Prefilter, Levels, Display };

template <class Id>
struct LayoutDescriptor {
    Id value;
    /// The value in window.json. Unlike `label`, it must never change.
    const char* storedKey;
    const char* label;
};
using ToolDescriptor = LayoutDescriptor<ToolId>;
using TabDescriptor = LayoutDescriptor<TabId>;
using SectionDescriptor = LayoutDescriptor<SectionId>;

/// In display order, which also assigns the shortcuts Ctrl+1 to Ctrl+8.
inline constexpr auto toolDescriptors = std::to_array<ToolDescriptor>({
    {ToolId::Gallery, "Gallery", "Gallery"},
    {ToolId::Falloff, "Falloff", "Falloff"},
    {ToolId::Histogram, "Histogram", "Histogram"},
    {ToolId::Passes, "Passes", "Passes"},
    {ToolId::Probe, "Probe", "Probe"},
    {ToolId::InvalidPixels, "Bad pixels", "Invalid pixels"},
    {ToolId::Report, "Report", "Report"},
    {ToolId::Export, "Export", "Export"},
});

/// In display order.
inline constexpr auto tabDescriptors = std::to_array<TabDescriptor>({
    {TabId::Bloom, "Glow", "Bloom"},
    {TabId::Detail, "Detail", "Detail"},
    {TabId::Lens, "Lens", "Lens"},
    {TabId::Grade, "Grade", "Grade"},
    {TabId::Scene, "Scene", "Scene"},
});

inline constexpr auto sectionDescriptors = std::to_array<SectionDescriptor>({
    {SectionId::Method, "This method", "Method settings"},
    {SectionId::Prefilter, "Which light glows", "Prefilter"},
    {SectionId::Levels, "Weight and tint of each level", "Level weights and tints"},
    {SectionId::Display, "Display", "Display"},
});

static_assert(isIndexedByValue(toolDescriptors) && isIndexedByValue(tabDescriptors) &&
              isIndexedByValue(sectionDescriptors));

inline const ToolDescriptor& getDescriptor(ToolId id) { return getTableRow(toolDescriptors, id); }
inline const TabDescriptor& getDescriptor(TabId id) { return getTableRow(tabDescriptors, id); }
inline const SectionDescriptor& getDescriptor(SectionId id) { return getTableRow(sectionDescriptors, id); }

}  // namespace bloomlab
