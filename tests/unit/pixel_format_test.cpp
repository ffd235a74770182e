#include "presets/pixel_format.h"

#include <gtest/gtest.h>

#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

TEST(PixelFormatTest, EachNameSelectsItsFormat) {
    for (const PixelFormatInfo& info : pixelFormats)
        EXPECT_EQ(createPreset("default", {"bloom.precision=" + getName(info.format)}).bloom.precision, info.format);
}

}  // namespace
}  // namespace bloomlab::test
