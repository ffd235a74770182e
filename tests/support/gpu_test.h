#pragma once

#include <gtest/gtest.h>

#include "app/platform/gl_window.h"
#include "renderer/gl/device.h"
#include "renderer/metrics/bloom_metrics.h"
#include "renderer/pipeline/post_processor.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {

/// Creates an OpenGL context, and fails the test on any OpenGL error.
class GpuTest : public testing::Test {
protected:
    GpuTest() {
        if (GLAD_GL_KHR_debug == 0) return;
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(
            [](GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
               const GLchar* message, const void* /*user*/) {
                const bool isApiError = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR ||
                                        type == GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR;
                EXPECT_FALSE(source == GL_DEBUG_SOURCE_API && isApiError) << message;
            },
            nullptr);
    }

    void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

    GlWindow context{GlWindow::Mode::Hidden};
};

/// Runs each test once per backend.
class BackendTest : public GpuTest, public testing::WithParamInterface<Backend> {
protected:
    void SetUp() override {
        if (GetParam() == Backend::Compute && !gl::hasComputeShaders())
            GTEST_SKIP() << "The OpenGL driver does not support compute shaders.";
        postProcessor.emplace(GetParam());
    }

    Image renderPass(const Image& scene, const Preset& preset, const std::string& passName) {
        return postProcessor->renderPass(gl::Texture(scene), preset, passName).readPixels();
    }
    DisplayImage renderFinalImage(const Image& scene, const Preset& preset) {
        return postProcessor->renderPass(gl::Texture(scene), preset).readEncodedPixels();
    }
    BloomFunction createBloomFunction(const Preset& preset) {
        return bloomlab::createBloomFunction(*postProcessor, preset);
    }

    std::optional<PostProcessor> postProcessor;
};

}  // namespace bloomlab::test

#define INSTANTIATE_FOR_BOTH_BACKENDS(Suite)                                                \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(Backend::Fragment, Backend::Compute), \
                             [](const auto& test) { return gl::getBackendName(test.param); })
