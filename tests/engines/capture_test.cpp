#include "renderer/image/image_file.h"
#include "tests/engines/export_conformance.h"

namespace bloomlab::test {
namespace {

/// Runs the snippets of docs/capture.md in an engine scene whose top-left quadrant is emissive.
class EngineCaptureTest : public EngineTest {
protected:
    static std::string readCaptureSnippet(const std::string& language) {
        return extractCodeBlock(readFileContents(PROJECT_DIRECTORY "/docs/capture.md"), language);
    }

    void expectCapturedRadiance() const {
        const Image frame = loadImage(workDirectory / "frame.exr");
        const auto [width, height] = frame.size;
        EXPECT_LT(distance(frame.getPixel(width / 4, height / 4), glm::vec3(12, 6, 0)), 0.05);
        EXPECT_LT(length(frame.getPixel(width / 4, height / 2 + 2)), 0.01);
        EXPECT_LT(length(frame.getPixel(width / 2 + 2, height / 4)), 0.01);
    }
};

TEST_F(EngineCaptureTest, ThreeJsSnippetCapturesLinearRadiance) {
    workDirectory.writeFile("capture.js", readCaptureSnippet("js"));
    runBrowser("player/page.html?capture");
    expectCapturedRadiance();
}

TEST_F(EngineCaptureTest, Godot3SnippetCapturesLinearRadiance) {
    workDirectory.writeFile("capturer.gd", "extends Node\n" + readCaptureSnippet("gdscript"));
    runGodot("capture.gd");
    expectCapturedRadiance();
}

}  // namespace
}  // namespace bloomlab::test
