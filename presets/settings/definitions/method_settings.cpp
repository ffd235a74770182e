// The settings that only some bloom methods have.
#include "presets/settings/definitions/setting_builders.h"

namespace bloomlab::definitions {

namespace {

SettingList createFilterSettings() {
    const auto createFilterAccessor = [](auto member) { return createBloomAccessor(&BloomSettings::filter, member); };
    const auto isShapedMethod = isAnyMethod<BloomMethod::Shaped>;
    return {
        {.key = "bloom.filter.shape",
         .label = "Shape",
         .accessor = createFilterAccessor(&FilterSettings::shape),
         .type = createEnumType({"round", "box", "hexagon", "octagon"}),
         .helpText = "The shape of the filter kernel. Box, hexagon and octagon need 2, 3 and 4 line passes.",
         .isActive = isAnyMethod<BloomMethod::Pyramid, BloomMethod::Shaped>,
         .tags = {SettingTag::Unfittable}},
        {.key = "bloom.filter.operation",
         .label = "Operation",
         .accessor = createFilterAccessor(&FilterSettings::operation),
         .type = createEnumType({"blur", "min", "max"}),
         .helpText = "Blur averages the taps. Max dilates the image by the kernel shape, and min erodes it.",
         .isActive = isShapedMethod,
         .tags = {SettingTag::Unfittable}},
        {.key = "bloom.filter.taps",
         .label = "Taps",
         .accessor = createFilterAccessor(&FilterSettings::tapCount),
         .type = IntegerType{.min = 3, .max = 7, .step = 2},
         .unit = "per pass",
         .helpText = "The number of taps per line pass. They are one texel apart, so more taps enlarge the kernel.",
         .isActive = isShapedMethod},
        {.key = "bloom.filter.repeats",
         .label = "Iterations",
         .accessor = createFilterAccessor(&FilterSettings::iterationCount),
         .type = IntegerType{1, 8},
         .helpText =
             "The number of iterations of the line passes. Blur converges to a Gaussian; min and max keep corners.",
         .isActive = isShapedMethod},
        {.key = "bloom.filter.resolution",
         .label = "Resolution",
         .accessor = createFilterAccessor(&FilterSettings::resolution),
         .type = createEnumType({"full", "half", "quarter"}),
         .helpText = "The resolution of the filter passes. Halving it doubles the kernel size and quarters the cost.",
         .isActive = isShapedMethod},
        {.key = "bloom.filter.anti_flicker",
         .label = "Anti-flicker",
         .accessor = createFilterAccessor(&FilterSettings::hasAntiFlicker),
         .type = BooleanType{},
         .helpText = "Adds a filtered downsample pass. Without it, the first line pass undersamples the image.",
         .isActive =
             [=](const Preset& preset) {
                 return isShapedMethod(preset) && preset.bloom.filter.resolution != ResolutionScale::Full;
             }},
    };
}

SettingList createBlurSettings() {
    const auto createBlurAccessor = [](auto member) { return createBloomAccessor(&BloomSettings::blur, member); };
    const auto isBlurMethod = isAnyMethod<BloomMethod::Quarter, BloomMethod::Cascade, BloomMethod::Cutout>;
    return {
        {.key = "bloom.blur.kind",
         .label = "Blur",
         .accessor = createBlurAccessor(&BlurSettings::type),
         .type = createEnumType({"gaussian", "box"}),
         .helpText = "Gaussian needs one pass per axis. Box needs three, and approximates an untruncated Gaussian.",
         .isActive = isBlurMethod},
        {.key = "bloom.blur.width",
         .label = "Width",
         .accessor = createBlurAccessor(&BlurSettings::widthTexels),
         .type = FloatType{.validRange = {0.5f, 7}},
         .unit = "texels",
         .helpText = "The blur's standard deviation. Above half the tap count, a Gaussian is undersampled and ripples.",
         .isActive = isBlurMethod},
        {.key = "bloom.blur.taps",
         .label = "Taps",
         .accessor = createBlurAccessor(&BlurSettings::tapCount),
         .type = IntegerType{5, maxBlurTapCount},
         .unit = "per pass",
         .helpText =
             "Each tap samples two texels. Too few for the width truncate the Gaussian, so halos become square.",
         .isActive =
             [=](const Preset& preset) {
                 return isBlurMethod(preset) && preset.bloom.blur.type == BlurType::Gaussian;
             }},
        {.key = "bloom.blur.passes",
         .label = "Passes",
         .accessor = createBlurAccessor(&BlurSettings::passCount),
         .type = IntegerType{1, 16},
         .unit = "blurs",
         .helpText = "The number of blur iterations. The radius is proportional to its square root.",
         .isActive = isAnyMethod<BloomMethod::Cutout>},
        {.key = "bloom.blur.mobile",
         .label = "Mobile variant",
         .accessor = createBlurAccessor(&BlurSettings::hasVertexShaderTaps),
         .type = BooleanType{},
         .helpText =
             "Computes tap coordinates in the vertex shader: faster on older mobile GPUs, with the same output.",
         .isActive = isBlurMethod},
    };
}

SettingList createStretchSettings() {
    SettingList settings;
    for (const auto& [name, label] :
         {std::pair{"full", "Full size"}, {"half", "Half"}, {"quarter", "Quarter"}, {"eighth", "Eighth"}}) {
        settings.push_back(
            {.key = std::string("bloom.stretch.") + name,
             .label = label,
             .accessor = createAccessor([levelIndex = settings.size()](auto& preset) -> auto& {
                 return preset.bloom.stretchOpacity.at(levelIndex);
             }),
             .type = FloatType{.validRange = {0, 1}},
             .unit = "opacity",
             .helpText = "The opacity at which the copy at this resolution is upsampled over the frame. 0 disables it.",
             .isActive = isAnyMethod<BloomMethod::Stretch>});
    }
    return settings;
}

SettingList createConvolutionSettings() {
    const auto createConvolutionAccessor = [](auto member) {
        return createBloomAccessor(&BloomSettings::convolution, member);
    };
    const auto isConvolutionMethod = isAnyMethod<BloomMethod::Convolution>;
    const auto hasGeneratedKernel = [=](const Preset& preset) {
        return isConvolutionMethod(preset) && preset.bloom.convolution.imagePath.empty();
    };
    const auto hasBlades = [=](const Preset& preset) {
        return hasGeneratedKernel(preset) && preset.bloom.convolution.kernel == KernelType::Aperture;
    };
    return {
        {.key = "bloom.convolution.image",
         .label = "Kernel image",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::imagePath),
         .type = FileType::Bitmap,
         .helpText = "The point spread function, centered and at any scale of values. If empty, a kernel is generated.",
         .isActive = isConvolutionMethod},
        {.key = "bloom.convolution.kernel",
         .label = "Kernel",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::kernel),
         .type = createEnumType({"eye", "aperture"}),
         .helpText =
             "The generated kernel: an eye's ciliary corona and lenticular halo, or aperture diffraction spikes.",
         .isActive = hasGeneratedKernel},
        {.key = "bloom.convolution.blades",
         .label = "Blades",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::bladeCount),
         .type = IntegerType{3, 16},
         .helpText = "The number of aperture blades. An even count N gives N diffraction spikes, and an odd count 2N.",
         .isActive = hasBlades},
        {.key = "bloom.convolution.angle",
         .label = "Angle",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::angleDegrees),
         .type = FloatType{.validRange = {-360, 360}, .sliderRange = {0, 90}},
         .unit = "degrees",
         .helpText = "The counterclockwise rotation of the diffraction spikes.",
         .isActive = hasBlades},
        {.key = "bloom.convolution.size",
         .label = "Size",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::relativeSize),
         .type = FloatType{.validRange = {0.001f, 4}, .sliderRange = {0.1f, 2}},
         .unit = "x height",
         .helpText = "The kernel's longer side, as a fraction of the frame height.",
         .isActive = isConvolutionMethod},
        {.key = "bloom.convolution.resolution",
         .label = "Resolution",
         .accessor = createConvolutionAccessor(&ConvolutionSettings::resolution),
         .type = createEnumType({"full", "half", "quarter"}),
         .helpText = "Limits the convolution height to 1080, 540 or 270 pixels. Halving it quarters the cost.",
         .isActive = isConvolutionMethod},
    };
}

}  // namespace

SettingList createMethodSettings() {
    SettingList settings = {
        {.key = "bloom.cascade.filtering",
         .label = "Filtering",
         .accessor = createBloomAccessor(&BloomSettings::cascadeFiltering),
         .type = createEnumType({"hardware", "manual", "none"}),
         .helpText = "The filtering of the resampling passes. Manual uses four fetches, for non-filterable formats.",
         .isActive = isAnyMethod<BloomMethod::Cascade>},
        {.key = "bloom.thirteen_tap.karis",
         .label = "Karis average",
         .accessor = createBloomAccessor(&BloomSettings::hasKarisAverage),
         .type = BooleanType{},
         .helpText = "Weights bright taps less in the first downsample, which attenuates fireflies and small lights.",
         .isActive = isAnyMethod<BloomMethod::ThirteenTap>},
    };
    for (const auto createSettings :
         {createFilterSettings, createBlurSettings, createStretchSettings, createConvolutionSettings}) {
        settings.append_range(createSettings());
    }
    for (Setting& setting : settings) setting.category = SettingCategory::Method;
    return settings;
}

}  // namespace bloomlab::definitions
