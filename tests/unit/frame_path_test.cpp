#include <gtest/gtest.h>

#include <map>

#include "renderer/image/sequence.h"

namespace bloomlab::test {
namespace {

TEST(FramePathTest, ExpandsLastPlaceholderOfFileName) {
    const std::map<std::string, std::string> expectedPaths = {
        {"####.exr", "0012.exr"}, {"a#_###", "a#_012"}, {"a%04d.exr", "a0012.exr"}, {"%d", "12"},
        {"%3d%", "012%"},         {"#%0d", "12%0d"},    {"##/a#%0", "##/a12%0"}};
    for (const auto& [pattern, expectedPath] : expectedPaths) EXPECT_EQ(formatFramePath(pattern, 12), expectedPath);
    for (const char* literalPath : {"", "a.exr", "100%.exr", "%004d", "##/a.exr"})
        EXPECT_EQ(formatFramePath(literalPath, 12), std::nullopt);
}

}  // namespace
}  // namespace bloomlab::test
