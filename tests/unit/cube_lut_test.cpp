#include "renderer/image/cube_lut.h"

#include <gmock/gmock.h>

#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

TEST(CubeLutTest, ParsesWhitespaceCommentAndNumberVariants) {
    const Image expected = parseCubeLut("LUT_1D_SIZE 2\n0 0.25 0\n1 1 1\n");
    EXPECT_EQ(expected.getPixel(5, 0), glm::vec3(0, 0.25f, 0));
    for (const char* text : {
             "\xEF\xBB\xBFTITLE \"Dusk #2\"\r\n# mine\r\n\r\nLUT_1D_SIZE 2\r\n0 0.25 0\r\n1 1 1",
             "lut_1d_size\t2.0 # two\r  0\t.25  0e0 \r# between\r+1 1. 1.000000\r\r",
             "DOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 1 1\nLUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 1\n1e-60 2.5E-1 0\n1 1 1\n",
         }) {
        EXPECT_EQ(parseCubeLut(text), expected) << text;
    }
}

TEST(CubeLutTest, ParseErrorNamesLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"LUT_3D_SIZE 130", "line 1: LUT size is 130; expected an integer from 2 to 129"},
        {"LUT_1D_SIZE 1", "from 2 to 65536"},
        {"LUT_3D_SIZE 2\n0 0 0", "LUT is truncated: expected 8 rows, found 1"},
        {"LUT_1D_SIZE 2\r\n0 0 0\r\n1 1 1\r\n1 1 1", "line 4: too many rows: the LUT size specifies 2"},
        {"LUT_1D_SIZE 2\n0 0 0\n1 1", "line 3: found 2 numbers; expected 3"},
        {"LUT_1D_SIZE 2\n0 0 0\n0,5 1 1", "line 3: invalid value '0,5'; expected a number"},
        {"LUT_1D_SIZE 2\n0 0 0\nnan 1 1", "line 3: invalid value 'nan'; expected a number"},
        {"LUT_1D_SIZE 2\n0 0 0\n1 1e99 1", "line 3: invalid value '1e99'; expected a number"},
        {"LUT_1D_SIZE 2\nLUT_1D_SIZE 3", "line 2: duplicate keyword LUT_1D_SIZE"},
        {"LUT_IN_VIDEO_RANGE\nLUT_1D_SIZE 2", "line 1: unsupported .cube keyword 'LUT_IN_VIDEO_RANGE'"},
        {"LUT_1D_SIZE 2\nDOMAIN_MIN 0 1 0\n0 0 0\n1 1 1", "minimum is not below its maximum"},
        {"0 0 0", "line 1: data precedes LUT_3D_SIZE"},
        {"# nothing", "has no LUT_3D_SIZE"},
    };
    for (const auto& testCase : cases) {
        EXPECT_THAT(captureErrorMessage([&] { parseCubeLut(testCase.first); }), testing::HasSubstr(testCase.second));
    }
}

}  // namespace
}  // namespace bloomlab::test
