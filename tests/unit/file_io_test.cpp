#include "presets/common/file_io.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(FileIoTest, ReadErrorNamesCause) {
    const TemporaryDirectory directory;
    EXPECT_THAT(captureErrorMessage([&] { readFile(directory / "missing", mebibyte); }), HasSubstr("No such file"));
    EXPECT_THAT(captureErrorMessage([&] { readFile(directory.getPath(), mebibyte); }), HasSubstr("is a directory"));
    EXPECT_THAT(captureErrorMessage([&] { readFile(directory.writeFile("empty", ""), mebibyte); }),
                HasSubstr("is empty"));
    fs::resize_file(directory / "empty", mebibyte + 1);
    EXPECT_THAT(captureErrorMessage([&] { readFile(directory / "empty", mebibyte); }), HasSubstr("limit of 1 MiB"));
}

TEST(FileIoTest, FailedWriteKeepsOriginalAndRemovesTemporaryFile) {
    const TemporaryDirectory directory;
    const fs::path path = directory.writeFile("preset.json", "old");
    rlimit originalLimit{};
    getrlimit(RLIMIT_FSIZE, &originalLimit);
    const rlimit reducedLimit = {.rlim_cur = 100, .rlim_max = originalLimit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &reducedLimit);
    const std::string errorMessage = captureErrorMessage([&] { writeFile(path, std::string(1000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &originalLimit);
    EXPECT_THAT(errorMessage, HasSubstr("cannot be written"));
    EXPECT_EQ(readFileContents(path), "old");
    EXPECT_EQ(directory.countFiles(), 1);
}

TEST(FileIoTest, ReplacingKeepsSymbolicLinksAndPermissions) {
    const TemporaryDirectory directory;
    const fs::path targetPath = directory.writeFile("real", "old");
    const fs::perms ownerPermissions = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(targetPath, ownerPermissions);
    fs::create_symlink(targetPath, directory / "link");
    writeFile(directory / "link", "new");
    EXPECT_EQ(readFileContents(targetPath), "new");
    EXPECT_TRUE(fs::is_symlink(directory / "link"));
    EXPECT_EQ(fs::status(targetPath).permissions(), ownerPermissions);

    fs::permissions(targetPath, fs::perms::owner_read);
    EXPECT_THAT(captureErrorMessage([&] { writeFile(targetPath, "newer"); }), HasSubstr("read-only"));
}

TEST(FileIoTest, ReplacingUpdatesEveryHardLink) {
    const TemporaryDirectory directory;
    fs::create_hard_link(directory.writeFile("first", "the old contents"), directory / "second");
    writeFile(directory / "second", "new");
    EXPECT_EQ(readFileContents(directory / "first"), "new");
    EXPECT_EQ(directory.countFiles(), 2);
}

TEST(FileIoTest, ReplacingAsRootKeepsOwner) {
    if (geteuid() != 0) GTEST_SKIP() << "Only root can create another user's file.";
    const TemporaryDirectory directory;
    const fs::path path = directory.writeFile("preset.json", "old");
    ASSERT_EQ(chown(path.c_str(), 1234, 5678), 0);
    writeFile(path, "new");
    struct stat status{};
    stat(path.c_str(), &status);
    EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(1234U, 5678U));
}

}  // namespace
}  // namespace bloomlab::test
