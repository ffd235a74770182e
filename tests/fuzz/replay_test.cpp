#include <gtest/gtest.h>

#include "tests/fuzz/parsers.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

std::filesystem::directory_iterator listFuzzFiles(const std::string& subdirectory) {
    return std::filesystem::directory_iterator(PROJECT_DIRECTORY "/tests/fuzz/" + subdirectory);
}

TEST(FuzzSeedTest, EachSeedIsAcceptedByExactlyOneParser) {
    for (const auto& seed : listFuzzFiles("seeds")) EXPECT_EQ(runAllParsers(readFileContents(seed)), 1) << seed;
}

/// A finding is an input that once caused a crash. Acceptance and rejection with an Error are both correct.
TEST(FuzzFindingTest, EachFindingIsAcceptedOrRejectedWithError) {
    for (const auto& finding : listFuzzFiles("findings"))
        EXPECT_NO_THROW(runAllParsers(readFileContents(finding))) << finding;
}

}  // namespace
}  // namespace bloomlab::test
