#include "renderer/fit/preset_optimizer.h"

#include <nlopt.h>

#include <algorithm>
#include <cmath>

#include "presets/settings/setting_value.h"
#include "renderer/engines/engine_renderer.h"

namespace bloomlab {

namespace {

double convertToSearchScale(const ContinuousParameter& parameter, double value) {
    return parameter.logOffset > 0 ? std::log(value + parameter.logOffset) : value;
}

/// Maps `value` from the parameter's range to [0, 1].
double normalizeParameter(const ContinuousParameter& parameter, double value) {
    const double scaledMin = convertToSearchScale(parameter, parameter.range.min);
    return std::clamp((convertToSearchScale(parameter, value) - scaledMin) /
                          (convertToSearchScale(parameter, parameter.range.max) - scaledMin),
                      0.0, 1.0);
}

float denormalizeParameter(const ContinuousParameter& parameter, double normalizedValue) {
    const double scaledValue = std::lerp(convertToSearchScale(parameter, parameter.range.min),
                                         convertToSearchScale(parameter, parameter.range.max), normalizedValue);
    const auto value =
        static_cast<float>(parameter.logOffset > 0 ? std::exp(scaledValue) - parameter.logOffset : scaledValue);
    return normalizedValue <= 0 ? parameter.range.min : std::clamp(value, parameter.range.min, parameter.range.max);
}

using Objective = std::function<double(const double*)>;

/// Minimizes `objective` within the unit hypercube. Returns nothing, so `objective` must record the best point.
void runBobyqa(std::vector<double> startPoint, int maxEvaluationCount, double initialStepSize, Objective objective) {
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimizer(nlopt_create(NLOPT_LN_BOBYQA, startPoint.size()),
                                                                      nlopt_destroy);
    struct Context {
        Objective objective;
        nlopt_opt handle;
        std::exception_ptr exception;
    } context = {std::move(objective), optimizer.get()};
    const auto evaluateObjective = [](unsigned /*count*/, const double* point, double* /*gradient*/, void* data) {
        auto& callbackContext = *static_cast<Context*>(data);
        try {
            return callbackContext.objective(point);
        } catch (...) {
            callbackContext.exception = std::current_exception();
            nlopt_force_stop(callbackContext.handle);
            return 0.0;
        }
    };
    nlopt_set_min_objective(optimizer.get(), evaluateObjective, &context);
    nlopt_set_lower_bounds1(optimizer.get(), 0);
    nlopt_set_upper_bounds1(optimizer.get(), 1);
    nlopt_set_initial_step1(optimizer.get(), initialStepSize);
    nlopt_set_xtol_abs1(optimizer.get(), 5e-4);
    nlopt_set_maxeval(optimizer.get(), maxEvaluationCount);
    double minLoss = 0;
    nlopt_optimize(optimizer.get(), startPoint.data(), &minLoss);
    if (context.exception) std::rethrow_exception(context.exception);
}

}  // namespace

PresetOptimizer::PresetOptimizer(LossEvaluator& lossEvaluator, Preset initialPreset, FitParameterSpace parameterSpace,
                                 Progress& progress)
    : lossEvaluator_(lossEvaluator),
      progress_(progress),
      parameterSpace_(std::move(parameterSpace)),
      bestCandidate_{std::move(initialPreset)} {
    applyAssignments(bestCandidate_.preset, parameterSpace_.initialAssignments);
}

PresetOptimizer::Candidate PresetOptimizer::minimizeLoss(
    Preset preset, const std::vector<ContinuousParameter>& parameters, int maxEvaluationCount, double initialStepSize,
    const std::function<Candidate(const Preset&)>& evaluatePreset) const {
    std::vector<std::pair<const ContinuousParameter*, const Setting*>> activeParameters;
    std::vector<double> startPoint;
    for (const ContinuousParameter& parameter : parameters) {
        const Setting& setting = findSetting(parameter.key);
        if (!setting.isActive(preset)) continue;
        startPoint.push_back(normalizeParameter(parameter, std::get<float>(setting.accessor.getValue(preset))));
        activeParameters.emplace_back(&parameter, &setting);
    }
    // BOBYQA needs at least two dimensions, and an unused one does not affect the result.
    while (startPoint.size() < 2) startPoint.push_back(0.5);
    Candidate bestCandidate = {preset, HUGE_VAL};
    runBobyqa(startPoint, maxEvaluationCount, initialStepSize, [&](const double* point) {
        if (progress_.isCanceled()) throw JobCanceledError();
        for (std::size_t i = 0; i < activeParameters.size(); ++i)
            activeParameters[i].second->accessor.setValue(preset,
                                                          denormalizeParameter(*activeParameters[i].first, point[i]));
        const Candidate candidate = evaluatePreset(preset);
        if (candidate.loss < bestCandidate.loss) bestCandidate = candidate;
        return candidate.loss;
    });
    return bestCandidate;
}

PresetOptimizer::Candidate PresetOptimizer::refineCandidate(const Preset& preset, std::size_t parameterCount,
                                                            int evaluationsPerParameter) {
    std::vector<ContinuousParameter> parameters = parameterSpace_.compositeParameters;
    if (parameters.size() > parameterCount) parameters.resize(parameterCount);
    return minimizeLoss(preset, parameters, evaluationsPerParameter * static_cast<int>(parameters.size()), 0.07,
                        [&](const Preset& candidatePreset) {
                            return Candidate{candidatePreset, lossEvaluator_.computeLoss(candidatePreset)};
                        });
}

void PresetOptimizer::updateBestCandidate(const Candidate& candidate) {
    if (candidate.loss < bestCandidate_.loss) bestCandidate_ = candidate;
}

void PresetOptimizer::cacheLevels(Preset preset) {
    applyAssignments(preset, parameterSpace_.levelCacheAssignments);
    lossEvaluator_.cacheLevels(preset);
}

void PresetOptimizer::optimizeChoices(const std::vector<DiscreteParameter>& choices,
                                      const std::function<Candidate(const Preset&)>& evaluatePreset) {
    for (const DiscreteParameter& choice : choices) {
        const Preset basePreset = bestCandidate_.preset;
        for (const std::string& value : choice.values) {
            Preset preset = basePreset;
            setValueFromText(preset, findSetting(choice.key), value);
            if (preset == basePreset) continue;
            updateBestCandidate(evaluatePreset(preset));
        }
    }
}

void PresetOptimizer::runIteration(int blurEvaluationCount) {
    // Some composite parameters also affect the levels slightly, so each stage first recomputes the levels and the
    // loss.
    const auto refineBestCandidate = [&](int evaluationsPerParameter) {
        cacheLevels(bestCandidate_.preset);
        bestCandidate_.loss = lossEvaluator_.computeLoss(bestCandidate_.preset);
        updateBestCandidate(refineCandidate(bestCandidate_.preset, parameterSpace_.compositeParameters.size(),
                                            evaluationsPerParameter));
    };
    const auto evaluateWithCachedLevels = [&](const Preset& preset) { return refineCandidate(preset, 4, 7); };
    const auto evaluateWithNewLevels = [&](const Preset& preset) {
        cacheLevels(preset);
        return evaluateWithCachedLevels(preset);
    };
    refineBestCandidate(8);
    optimizeChoices(parameterSpace_.compositeChoices, evaluateWithCachedLevels);
    progress_.completeStep();
    optimizeChoices(parameterSpace_.blurChoices, evaluateWithNewLevels);
    updateBestCandidate(minimizeLoss(bestCandidate_.preset, parameterSpace_.blurParameters, blurEvaluationCount,
                                     iterationCount_++ % 2 == 0 ? 0.25 : 0.1, evaluateWithNewLevels));
    progress_.completeStep();
    refineBestCandidate(8);
    optimizeChoices(parameterSpace_.compositeChoices, evaluateWithCachedLevels);
    refineBestCandidate(16);
    progress_.completeStep();
}

std::vector<PresetOptimizer> PresetOptimizer::branchByToneCurve() const {
    const DiscreteParameter& toneCurve = parameterSpace_.compositeChoices.front();
    std::vector<PresetOptimizer> branches;
    for (const std::string& value : toneCurve.values) {
        PresetOptimizer& branch = branches.emplace_back(*this);
        setValueFromText(branch.bestCandidate_.preset, findSetting(toneCurve.key), value);
        branch.parameterSpace_.compositeChoices.front().values = {value};
        branch.iterationCount_ = 0;
    }
    return branches;
}

Preset PresetOptimizer::getBestPreset() const {
    Preset preset = bestCandidate_.preset;
    for (const auto* parameters : {&parameterSpace_.compositeParameters, &parameterSpace_.blurParameters}) {
        for (const ContinuousParameter& parameter : *parameters) {
            const Setting& setting = findSetting(parameter.key);
            const float value =
                std::clamp(roundToValidValue(parameter.key, std::get<float>(setting.accessor.getValue(preset))),
                           parameter.range.min, parameter.range.max);
            setting.accessor.setValue(preset, setting.isActive(preset)
                                                  ? SettingValue(std::abs(value) < 1e-4f ? 0 : value)
                                                  : setting.accessor.getValue(Preset{}));
        }
    }
    if (isEngineMethod(preset)) getEngineRenderer(preset.bloom.method).sanitizeSettings(preset);
    return preset;
}

}  // namespace bloomlab
