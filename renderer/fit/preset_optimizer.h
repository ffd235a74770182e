#pragma once

#include "presets/common/progress.h"
#include "renderer/engines/fit_parameter_space.h"
#include "renderer/fit/loss_evaluator.h"

namespace bloomlab {

/// Minimizes a LossEvaluator's loss over the settings of one method. It is limited by evaluation count rather than
/// time, so the result is deterministic.
class PresetOptimizer {
public:
    /// `initialPreset` supplies the method and the fixed settings.
    PresetOptimizer(LossEvaluator& lossEvaluator, Preset initialPreset, FitParameterSpace parameterSpace,
                    Progress& progress);

    /// Optimizes every parameter once, with at most `blurEvaluationCount` evaluations of the blur parameters. Advances
    /// the progress by `progressStepsPerIteration`.
    void runIteration(int blurEvaluationCount);
    static constexpr int progressStepsPerIteration = 3;

    /// Returns one optimizer per tone curve, with that curve fixed. Otherwise the bloom parameters compensate for a
    /// wrong curve, which creates a local minimum.
    std::vector<PresetOptimizer> branchByToneCurve() const;

    /// Returns the best preset, with its values rounded to a few significant digits.
    Preset getBestPreset() const;
    double getBestLoss() const { return bestCandidate_.loss; }

private:
    struct Candidate {
        Preset preset;
        double loss = 0;
    };

    /// Returns the best candidate found within `maxEvaluationCount` evaluations.
    Candidate minimizeLoss(Preset preset, const std::vector<ContinuousParameter>& parameters, int maxEvaluationCount,
                           double initialStepSize, const std::function<Candidate(const Preset&)>& evaluatePreset) const;
    Candidate refineCandidate(const Preset& preset, std::size_t parameterCount, int evaluationsPerParameter);
    void updateBestCandidate(const Candidate& candidate);
    void cacheLevels(Preset preset);
    void optimizeChoices(const std::vector<DiscreteParameter>& choices,
                         const std::function<Candidate(const Preset&)>& evaluatePreset);

    LossEvaluator& lossEvaluator_;
    Progress& progress_;
    FitParameterSpace parameterSpace_;
    Candidate bestCandidate_;
    int iterationCount_ = 0;
};

}  // namespace bloomlab
