#include "app/ui/main_loop.h"

#include <gmock/gmock.h>

#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

/// Runs the application's main loop on a static scene.
class MainLoopTest : public GpuTest {
protected:
    MainLoopTest() {
        create_directory(shaderDirectory / "common");
        shaderDirectory.writeFile("common/grade.glsl", createGradeShader("vec3(1.0, 0.0, 0.0)"));
        workbench.emplace(
            LaunchOptions{.shaderDirectory = shaderDirectory.getPath(), .getTime = [this] { return currentTime; }});
        workbench->openScene(findScene("chart"));
        workbench->getActiveDocument().applyEdit(createPreset("none", {"grade.contrast=2"}));
        loop.emplace(context, *workbench, &widgetBounds);
    }

    static std::string createGradeShader(const std::string& colorExpression) {
        return "#include \"common/math.glsl\"\r\nvec3 applyGrade(vec3 color, float contrast, float saturation) {\n    "
               "return " +
               colorExpression + ";\n}\n";
    }

    glm::u8vec4 readColorWhenIdle() {
        currentTime += Workbench::filePollInterval;
        while (loop->runIteration()) {
        }
        return workbench->getViewer().renderSlot(0).texture->readEncodedPixels().pixels.front();
    }

    TemporaryDirectory shaderDirectory;
    std::chrono::steady_clock::time_point currentTime;
    ui::WidgetBoundsMap widgetBounds;
    std::optional<Workbench> workbench;
    std::optional<ui::MainLoop> loop;
};

TEST_F(MainLoopTest, ReloadsShaderAndKeepsLastValidOneOnError) {
    EXPECT_EQ(readColorWhenIdle(), glm::u8vec4(255, 0, 0, 255));
    shaderDirectory.writeFile("common/grade.glsl", createGradeShader("vec3(0.0, 1.0, 0.0) "));
    EXPECT_EQ(readColorWhenIdle(), glm::u8vec4(0, 255, 0, 255));
    shaderDirectory.writeFile("common/grade.glsl", createGradeShader("undeclared"));
    EXPECT_EQ(readColorWhenIdle(), glm::u8vec4(0, 255, 0, 255));
    EXPECT_THAT(workbench->getDevice().getShaderReloader().getErrorMessage(), HasSubstr("common/grade.glsl:3:"));
    EXPECT_TRUE(widgetBounds.contains("shader.error"));
    shaderDirectory.writeFile("common/grade.glsl", createGradeShader("vec3(0, 0, 1)"));
    EXPECT_EQ(readColorWhenIdle(), glm::u8vec4(0, 0, 255, 255));
    EXPECT_FALSE(widgetBounds.contains("shader.error"));
}

TEST_F(MainLoopTest, DrawsNoFramesWhenImageIsStatic) {
    readColorWhenIdle();
    for (int iteration = 0; iteration < 3; ++iteration) EXPECT_FALSE(loop->runIteration());
}

}  // namespace
}  // namespace bloomlab::test
