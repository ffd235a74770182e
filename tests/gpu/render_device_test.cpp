#include <gmock/gmock.h>

#include "app/jobs/async_value.h"
#include "presets/common/error.h"
#include "renderer/gl/render_target.h"
#include "renderer/image/image_file.h"
#include "tests/support/gpu_test.h"
#include "tests/support/test_files.h"

namespace bloomlab::test {
namespace {

static_assert(!std::is_move_constructible_v<gl::RenderTarget>);
static_assert(!std::is_convertible_v<std::shared_ptr<gl::Texture>, gl::SharedTexture>);

using RenderDeviceTest = GpuTest;

TEST_F(RenderDeviceTest, PixelFormatTableMatchesOpenGl) {
    std::vector<unsigned> internalFormats;
    internalFormats.reserve(pixelFormats.size());
    for (const PixelFormatInfo& info : pixelFormats) internalFormats.push_back(info.glInternalFormat);
    EXPECT_THAT(internalFormats,
                testing::ElementsAre(GL_RGBA8, GL_RGB10_A2, GL_R11F_G11F_B10F, GL_RGBA16F, GL_RGBA32F));
}

TEST_F(RenderDeviceTest, AllocationReportsOnlyItsOwnError) {
    if (gl::hasDebugLabels()) glDisable(GL_DEBUG_OUTPUT);
    glLineWidth(-1);
    EXPECT_NO_THROW(gl::Texture({4, 4}, PixelFormat::Rgba8));
    EXPECT_THAT([] { gl::Texture({1 << 20, 1}, PixelFormat::Rgba8); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("exceeds this GPU's limit")));
}

TEST_F(RenderDeviceTest, OnlyCopiesShareShadersAndTextures) {
    const TemporaryDirectory directory;
    saveImage(directory / "mask.exr", Image({2, 2}));
    Preset preset;
    preset.bloom.maskPath = directory / "mask.exr";
    const auto loadTextures = [&](const gl::RenderDevice& device) {
        return device.getTextureCache().loadTextures(buildRenderGraph(preset), gl::LoadFailurePolicy::Throw);
    };
    const gl::RenderDevice mainDevice;
    const gl::ImportedTextureMap textures = loadTextures(mainDevice);
    EXPECT_EQ(loadTextures(mainDevice.createWorkerDevice()), textures);
    EXPECT_NE(loadTextures({}), textures);

    mainDevice.getShaderReloader().setOverrides({{"a.glsl", ""}});
    EXPECT_EQ(mainDevice.createWorkerDevice().getFileRevision(), 1);
    EXPECT_EQ(gl::RenderDevice().getFileRevision(), 0);
}

TEST_F(RenderDeviceTest, TextureUploadedByJobIsCompleteOnMainThread) {
    JobScheduler scheduler;
    for (int iteration = 1; iteration <= 8; ++iteration) {
        const Image image({1003, 563}, glm::vec3(static_cast<float>(iteration)));
        bool isComplete = false;
        scheduler.submitJob({.jobFunction = [&](const JobContext& job) {
            job.postToMainThread(
                [&, texture = gl::shareTexture(gl::Texture(image))] { isComplete = texture->readPixels() == image; });
        }});
        scheduler.waitForAllJobs();
        EXPECT_TRUE(isComplete) << iteration;
    }
}

TEST_F(RenderDeviceTest, AsyncValueKeepsErrorMessageUntilNextSuccess) {
    JobScheduler scheduler;
    AsyncValue<int, int> asyncValue(scheduler, JobQueueId::Interactive);
    for (const int key : {1, -1, 2}) {
        asyncValue.getValue(key, Backend::Fragment, [key] {
            return [key](JobContext& /*job*/) { return key > 0 ? key : throw Error("key is {}", key); };
        });
        scheduler.waitForAllJobs();
        EXPECT_EQ(asyncValue.getErrorMessage(), key > 0 ? "" : "key is -1");
        EXPECT_EQ(asyncValue.getCachedValue() != nullptr, key > 0);
    }
}

}  // namespace
}  // namespace bloomlab::test
