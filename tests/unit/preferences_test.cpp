#include "app/document/preferences.h"

#include <gmock/gmock.h>

#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

TEST(PreferencesTest, VersionOneFileLoadsCompletelyAndSavesUnchanged) {
    const FilePath fixtureDirectory = getTestDataPath("preferences_version_1");
    const Preferences expectedPreferences = {
        .windowWidth = 1500,
        .windowHeight = 900,
        .panelWidth = 27.5f,
        .toolPanelHeight = 16.25f,
        .activeTool = ToolId::InvalidPixels,
        .activeTab = TabId::Bloom,
        .toggledSections = {SectionId::Method, SectionId::Prefilter, SectionId::Levels, SectionId::Display},
        .recentFiles = {"/home/artist/dusk.json", "/home/artist/capture.exr"}};
    EXPECT_EQ(Preferences::loadFromDirectory(fixtureDirectory), expectedPreferences);
    const TemporaryDirectory directory;
    expectedPreferences.saveToDirectory(directory.getPath());
    EXPECT_EQ(readFileContents(directory / "window.json"), readFileContents(fixtureDirectory / "window.json"));
}

TEST(PreferencesTest, StoredKeysOfToolsAndTabsAreStable) {
    const TemporaryDirectory directory;
    const auto loadField = [&](const std::string& field, const std::string& storedKey) {
        directory.writeFile("window.json", "{\"" + field + "\": \"" + storedKey + "\"}");
        return Preferences::loadFromDirectory(directory.getPath());
    };
    for (int index = 0; const char* storedKey :
                        {"Gallery", "Falloff", "Histogram", "Passes", "Probe", "Bad pixels", "Report", "Export"})
        EXPECT_EQ(loadField("tool", storedKey).activeTool, static_cast<ToolId>(index++)) << storedKey;
    for (int index = 0; const char* storedKey : {"Glow", "Detail", "Lens", "Grade", "Scene"})
        EXPECT_EQ(loadField("tab", storedKey).activeTab, static_cast<TabId>(index++)) << storedKey;
}

TEST(PreferencesTest, UnknownKeysAreIgnoredAndInvalidFileYieldsDefaults) {
    const TemporaryDirectory directory;
    directory.writeFile("window.json", R"({"tool": "x", "tab": "x", "toggledFolds": ["x"], "windowWidth": 800})");
    EXPECT_EQ(Preferences::loadFromDirectory(directory.getPath()), Preferences{.windowWidth = 800});
    directory.writeFile("window.json", R"({"tab": 7)");
    EXPECT_EQ(Preferences::loadFromDirectory(directory.getPath()), Preferences{});
}

TEST(PreferencesTest, RecentFilesAreUniqueOrderedAndLimited) {
    Preferences preferences;
    for (int index = 0; index < 25; ++index) preferences.addRecentFile(FilePath("/presets") / std::to_string(index));
    preferences.addRecentFile("/presets/./20");
    ASSERT_EQ(preferences.recentFiles.size(), 20U);
    EXPECT_EQ(preferences.recentFiles.front(), "/presets/20");
    EXPECT_EQ(preferences.recentFiles.back(), "/presets/5");
}

}  // namespace
}  // namespace bloomlab::test
