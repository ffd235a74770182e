#include "renderer/image/text.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <stb_truetype.h>

#include <cmath>
#include <memory>

namespace bloomlab {

void drawText(DisplayImage& image, std::string_view text, glm::vec2 origin, float heightPixels) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(getFontFiles().at("Inter-SemiBold.otf").data()), 0);
    const float scale = stbtt_ScaleForPixelHeight(&font, heightPixels);
    const auto freeBitmap = [](unsigned char* bitmap) { stbtt_FreeBitmap(bitmap, nullptr); };
    for (const char character : text) {
        Size glyphSize;
        glm::ivec2 glyphOrigin;
        const std::unique_ptr<unsigned char, decltype(freeBitmap)> coverage(
            stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, glm::fract(origin.x), 0, character, &glyphSize.width,
                                             &glyphSize.height, &glyphOrigin.x, &glyphOrigin.y),
            freeBitmap);
        glyphOrigin += glm::ivec2(floor(origin));
        for (int y = std::max(glyphOrigin.y, 0); y < std::min(glyphOrigin.y + glyphSize.height, image.size.height);
             ++y) {
            for (int x = std::max(glyphOrigin.x, 0); x < std::min(glyphOrigin.x + glyphSize.width, image.size.width);
                 ++x) {
                const float opacity =
                    coverage.get()[(y - glyphOrigin.y) * glyphSize.width + x - glyphOrigin.x] / 255.0f;
                image.getPixel(x, y) = mix(glm::vec4(image.getPixel(x, y)), glm::vec4(255), opacity) + 0.5f;
            }
        }
        int advanceWidth = 0;
        stbtt_GetCodepointHMetrics(&font, character, &advanceWidth, nullptr);
        origin.x += scale * advanceWidth;
    }
}

}  // namespace bloomlab
