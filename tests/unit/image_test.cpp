#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "renderer/image/image_file.h"
#include "renderer/metrics/statistics.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace bloomlab::test {
namespace {

using testing::HasSubstr;

TEST(ImageFileTest, ExrRoundTripPreservesFloatValues) {
    const TemporaryDirectory directory;
    Image image = createTestImage({33, 17});
    image.getPixel(1, 2) = {1e30f, -2.5f, INFINITY};
    saveImage(directory / "Bild ä.EXR", image);
    EXPECT_EQ(loadImage(directory / "Bild ä.EXR"), image);
}

TEST(ImageFileTest, PngRoundTripPreservesCodeValues) {
    const TemporaryDirectory directory;
    DisplayImage encodedPixels({256, 2});
    for (int x = 0; x < 256; ++x) {
        encodedPixels.getPixel(x, 0) = {x, 255 - x, 7, 255};
        encodedPixels.getPixel(x, 1) = {0, 0, x, 255};
    }
    savePng(directory / "codes.png", encodedPixels);
    const Image linearImage = loadImage(directory / "codes.png");
    EXPECT_NEAR(linearImage.getPixel(128, 0).r, 0.21586, 1e-5);
    EXPECT_EQ(encodeSrgb(linearImage), encodedPixels);
}

TEST(ImageFileTest, ErrorForInvalidFileNamesCause) {
    const TemporaryDirectory directory;
    const auto captureLoadError = [&](const std::string& bytes) {
        return captureErrorMessage([&] { loadImage(directory.writeFile("a.exr", bytes)); });
    };
    const std::string radianceHeader = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
    EXPECT_THAT(captureLoadError("hello"),
                HasSubstr("a.exr: unsupported image format; expected OpenEXR, Radiance HDR, PNG or JPEG"));
    EXPECT_THAT(captureLoadError(radianceHeader + "-Y 100000 +X 100000\n\2\2"),
                HasSubstr("exceeds the limit of 16384"));
    EXPECT_THAT(captureLoadError(radianceHeader + "-Y 9000 +X 9000\n\2\2"), HasSubstr("64 megapixels"));
    EXPECT_THAT(captureLoadError(radianceHeader + "-Y 64 +X 64\n\2\2" + '\0' + "\x40\x85"), HasSubstr("truncated"));
    for (const char* name : {"complete.exr", "complete.png"}) {
        saveImage(directory / name, createTestImage({200, 100}));
        const std::string fileContents = readFileContents(directory / name);
        for (const std::size_t truncatedSize : {std::size_t{20}, fileContents.size() / 2, fileContents.size() - 20}) {
            EXPECT_THAT(captureLoadError(fileContents.substr(0, truncatedSize)), HasSubstr("truncated"))
                << name << " at " << truncatedSize;
        }
    }
}

TEST(ImageTest, ResizePreservesMeanAndRemovesInvalidPixels) {
    Image image({120, 90}, glm::vec3(0.5f));
    image.getPixel(60, 40) = glm::vec3(5000);
    const double expectedMean = computeImageStatistics(image).mean.r;
    image.getPixel(20, 20) = {NAN, INFINITY, -1e9f};
    for (const Size size : {Size{60, 45}, {47, 31}, {300, 200}}) {
        const Image result = resizeImage(image, size);
        EXPECT_TRUE(isImageFinite(result));
        EXPECT_GE(computeImageStatistics(result).min, 0);
        EXPECT_NEAR(computeImageStatistics(result).mean.r / expectedMean, 1, 0.05) << formatSize(size);
    }
}

TEST(ImageTest, ParseSizeRejectsMalformedText) {
    EXPECT_EQ(parseSize("1281X719"), (Size{1281, 719}));
    for (const char* invalidText :
         {"", "100", "0x5", "-1x5", "5x", "5x5x5", "1.5x2", "16385x1", "99999999999999999999x1"}) {
        EXPECT_NE(captureErrorMessage([&] { parseSize(invalidText); }), "no error") << invalidText;
    }
}

class SampleImageTest : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(getSamplesDirectory())) GTEST_SKIP() << "The sample files are not at " << getSamplesDirectory();
    }
};

struct ExpectedImageStatistics {
    explicit ExpectedImageStatistics(const std::string& line) {
        std::istringstream(line) >> fileName >> size.width >> size.height >> mean.r >> mean.g >> mean.b >> max >> min >>
            nanCount >> positiveInfinityCount >> negativeInfinityCount >> topLeftMean.r >> topLeftMean.g >>
            topLeftMean.b >> isUnsupported;
    }

    std::string fileName;
    Size size;
    glm::dvec3 mean{};
    double max = 0;
    double min = 0;
    std::size_t nanCount = 0;
    std::size_t positiveInfinityCount = 0;
    std::size_t negativeInfinityCount = 0;
    glm::dvec3 topLeftMean{};
    bool isUnsupported = false;
};

void expectMean(const Image& image, glm::dvec3 expected, double tolerance) {
    const glm::dvec3 mean = computeImageStatistics(image).mean;
    for (int channel = 0; channel < 3; ++channel)
        EXPECT_NEAR(mean[channel], expected[channel], tolerance * expected[channel] + 1e-7);
}

Image cropTopLeftQuadrant(const Image& image) {
    Image quadrant({std::max(1, image.size.width / 2), std::max(1, image.size.height / 2)});
    for (int y = 0; y < quadrant.size.height; ++y)
        std::copy_n(&image.getPixel(0, y), quadrant.size.width, &quadrant.getPixel(0, y));
    return quadrant;
}

void verifySampleImage(const ExpectedImageStatistics& expected) {
    const Image image = loadImage(getSamplesDirectory() / expected.fileName);
    ASSERT_EQ(image.size, expected.size);
    // The expected means are in each file's own primaries, so these two files need converted values.
    if (expected.fileName == "exr/XYZ.exr") return expectMean(image, {0.3653, 0.2778, 0.1153}, 0.002);
    if (expected.fileName == "exr/Carrots.exr") return expectMean(image, {0.2089, 0.1321, 0.05294}, 0.002);
    const double tolerance =
        expected.fileName.starts_with("jpeg") || expected.fileName.ends_with("YC.exr") ? 0.01 : 0.001;
    const ImageStatistics actual = computeImageStatistics(image);
    EXPECT_NEAR(actual.max, expected.max, 10 * tolerance * expected.max);
    EXPECT_EQ(std::tie(actual.nanCount, actual.positiveInfinityCount, actual.negativeInfinityCount),
              std::tie(expected.nanCount, expected.positiveInfinityCount, expected.negativeInfinityCount));
    // The values cancel, so the mean is only rounding error.
    if (expected.min == -expected.max && expected.max > 0) return;
    expectMean(image, expected.mean, tolerance);
    expectMean(cropTopLeftQuadrant(image), expected.topLeftMean, tolerance);
}

TEST_F(SampleImageTest, LoadedImagesMatchExpectedStatistics) {
    std::ifstream expectedValuesFile(getSamplesDirectory() / "expected.tsv");
    std::string line;
    std::getline(expectedValuesFile, line);
    int sampleCount = 0;
    for (; std::getline(expectedValuesFile, line); ++sampleCount) {
        const ExpectedImageStatistics expected(line);
        SCOPED_TRACE(expected.fileName);
        if (expected.isUnsupported) {
            EXPECT_THAT(captureErrorMessage([&] { loadImage(getSamplesDirectory() / expected.fileName); }),
                        HasSubstr("deep EXR images are unsupported"));
        } else {
            verifySampleImage(expected);
        }
    }
    EXPECT_GT(sampleCount, 40);
}

TEST_F(SampleImageTest, RejectsTruncatedFiles) {
    const TemporaryDirectory directory;
    for (const char* fileName : {"jpeg/testorig.jpg", "jpeg/progressive_cat.jpg", "hdr/dikhololo_night_1k.hdr",
                                 "exr/GoldenGate.exr", "exr/Rec709_YC.exr"}) {
        const std::string fileContents = readFileContents(getSamplesDirectory() / fileName);
        EXPECT_THAT(captureErrorMessage([&] {
                        loadImage(directory.writeFile("half", fileContents.substr(0, fileContents.size() / 2)));
                    }),
                    HasSubstr("truncated"))
            << fileName;
    }
}

}  // namespace
}  // namespace bloomlab::test
