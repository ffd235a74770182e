#pragma once

#include "renderer/engines/engine_passes.h"
#include "renderer/engines/fit_parameter_space.h"

namespace bloomlab {

/// An export target that fits an engine's settings. Its name is the method's key followed by `nameSuffix`.
struct FittedTargetInfo {
    /// Completes the sentence "Fitted settings for".
    std::string description;
    std::string nameSuffix;
    SettingAssignments projectSettings;
};

struct EngineExport {
    /// File contents by relative path.
    std::map<std::string, std::string> files;
    /// The integration steps, in Markdown.
    std::string usage;
    /// Sentences to append to the fit report and to the export's notes.
    StringList report;
    StringList notes;
};

/// The passes, the fit and the fitted export of an engine model. Every function is pure virtual, so that an engine
/// cannot omit one. Each `preset` parameter has this engine as its method.
class EngineRenderer {
public:
    virtual ~EngineRenderer() = default;

    virtual Prefilter createPrefilter(const Preset& preset) const = 0;
    /// The levels must store radiance in scene units. The composite pass applies exposure and gains, so that a fit can
    /// vary those without blurring again.
    virtual EngineBloomOutput addBloomPasses(RenderGraph& renderGraph, const Preset& preset) const = 0;

    /// Returns one parameter space for each mode that needs a separate search. A fit without bloom uses the first.
    virtual std::vector<FitParameterSpace> createParameterSpaces() const = 0;
    /// Replaces values that the engine renders incorrectly with values that the model renders the same.
    virtual void sanitizeSettings(Preset& preset) const = 0;

    virtual std::vector<FittedTargetInfo> listFittedTargets() const = 0;
    /// `initialPreset` has the settings that the fit preserved. `stem` is the base name of the files.
    virtual EngineExport exportSettings(const Preset& preset, const Preset& initialPreset,
                                        const std::string& stem) const = 0;
};

// Each renderer is defined in its engine's directory.
const EngineRenderer& getGodot3Renderer();
const EngineRenderer& getGodot4Renderer();
const EngineRenderer& getUrpRenderer();
const EngineRenderer& getBevyRenderer();
const EngineRenderer& getThreeRenderer();
const EngineRenderer& getPmndrsRenderer();

/// `method` must be of kind Engine.
const EngineRenderer& getEngineRenderer(BloomMethod method);

/// Builds the complete render graph for a `preset` whose method is an engine model.
RenderGraph buildEngineRenderGraph(const Preset& preset, Overlay overlay);

}  // namespace bloomlab
