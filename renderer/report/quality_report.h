#pragma once

#include <array>

#include "presets/common/progress.h"
#include "renderer/debug/response_curves.h"
#include "renderer/graph/resource_usage.h"
#include "renderer/metrics/bloom_metrics.h"

namespace bloomlab {

/// The bloom of the test disc at one frame size.
struct FalloffMetrics {
    Size size;
    BloomRadii radii;
    CurvePoints falloff;
};

/// All measured metrics of a preset. docs/measures.md defines them.
struct QualityReport {
    std::string name;
    Preset preset;
    std::string rendererName;
    bool isSoftwareRenderer = false;
    Backend backend = Backend::Fragment;

    ImpulseMetrics impulseMetrics;
    double energyVariation = 0;
    CornerGain cornerGain;
    FalloffMetrics falloffAtRequestedSize;
    FalloffMetrics falloffAt540p;
    FalloffMetrics falloffAt4k;
    double bandingCodeValues = 0;
    ResourceUsage resourceUsage;
    double addedMicroseconds = 0;
    CurvePoints toneCurve;

    /// Returns the relative change of the normalized bloom radius from 540p to 4K: that of r50 or r90, whichever is
    /// larger in magnitude.
    double computeRadiusChange() const;
};

QualityReport measureQualityReport(PostProcessor& postProcessor, const std::string& name, const Preset& preset,
                                   Size size, Progress& progress);

}  // namespace bloomlab
