#pragma once

#include <imgui.h>

#include <cstdint>

// Wrappers for the Dear ImGui APIs that differ between 1.86 (Debian 12) and 1.92.
namespace bloomlab::imgui {

inline float getFontHeight(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    return font->LegacySize;
#else
    return font->FontSize;
#endif
}

inline void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, getFontHeight(font));
#else
    ImGui::PushFont(font);
#endif
}

inline ImTextureID convertToTextureId(std::uintptr_t textureName) {
#if IMGUI_VERSION_NUM >= 19140
    return textureName;
#else
    return reinterpret_cast<ImTextureID>(textureName);  // NOLINT(performance-no-int-to-ptr)
#endif
}

inline void beginPaddedChild(const char* name, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(name, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

inline bool isKeyPressed(ImGuiKey key, bool allowRepeat) {
#if IMGUI_VERSION_NUM >= 18700
    return ImGui::IsKeyPressed(key, allowRepeat);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), allowRepeat);
#endif
}

}  // namespace bloomlab::imgui
