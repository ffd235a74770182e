#pragma once

#include <imgui.h>

#include <string>

#include "renderer/gl/texture.h"

// Primitives that are drawn at a screen position in the current window and do not affect its layout.
namespace bloomlab::ui {

struct Rect {
    ImVec2 min;
    ImVec2 max;

    float getWidth() const { return max.x - min.x; }
    float getHeight() const { return max.y - min.y; }
};

inline Rect getLastItemBounds() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

/// Packs the display-encoded `displayColor` into an opaque ImGui color.
ImU32 packColor(glm::vec3 displayColor);

void drawTexture(const gl::Texture& texture, const Rect& bounds);
/// Draws `texture` centered on a dark background, or only the background if `texture` is null.
void drawThumbnail(const gl::Texture* texture, const Rect& bounds, bool isSelected);

/// `pivot` is the normalized point of the text's bounding box that is aligned with `position`.
void drawSmallLabel(const std::string& text, ImVec2 position, ImVec2 pivot, ImU32 color);

/// Draws the dot that indicates a modified setting.
void drawModifiedIndicator(ImVec2 center, bool isHighlighted = false);

/// Formats `value` as a code value from 0 to 255 if `isEncoded`, and with `significantDigits` digits otherwise.
std::string formatChannel(float value, bool isEncoded, int significantDigits);

}  // namespace bloomlab::ui
