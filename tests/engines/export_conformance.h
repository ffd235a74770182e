#pragma once

#include "renderer/metrics/statistics.h"
#include "tests/support/command_test.h"
#include "tests/support/gpu_test.h"

namespace bloomlab::test {

constexpr const char* missingEnginesMessage = "BLOOMLAB_ENGINES is not set; run scripts/test --engines.";

/// Disables llvmpipe's shader optimizer, which takes longer than it saves in a run with many shaders and few frames.
constexpr const char* fastCompilationEnvironment = "GALLIVM_PERF=nopt ";

bool areEnginesInstalled();

/// Runs `commandLine` in `workDirectory`, expects exit status 0, and returns its standard output. $TEST_ENGINES is
/// tests/engines, and $BLOOMLAB_ENGINES contains node_modules.
std::string runEngineCommand(const std::string& commandLine, const FilePath& workDirectory);

/// Base fixture for tests that require the engines installed by `scripts/test --engines`. It skips the test if they are
/// missing.
class EngineTest : public GpuTest {
protected:
    void SetUp() override;

    std::string runCommand(const std::string& commandLine) const {
        return runEngineCommand(commandLine, workDirectory.getPath());
    }
    /// Runs three/browser.mjs with `arguments`.
    std::string runBrowser(const std::string& arguments) const;
    /// Runs godot/`scriptName`, with `workDirectory` as the Godot project.
    void runGodot(const std::string& scriptName) const;

    TemporaryDirectory workDirectory;
};

/// Writes `image` in the test runtimes' input format: RGBA half floats, top row first. Returns `image` rounded to half
/// precision.
Image writeHalfFloatImage(const FilePath& path, const Image& image);

/// Reads a test runtime's RGBA8 output from `path`, and removes the file.
DisplayImage readRgba8Image(const FilePath& path, Size size);

/// Returns the contents of the first fenced code block of `language` in `markdown`.
std::string extractCodeBlock(const std::string& markdown, const std::string& language);

/// Exports every built-in preset and several edge-case presets, and compares a test runtime's output with the
/// renderer's.
///
/// A runtime reads presets.txt, which has one preset directory per line, and frames.txt, whose lines are
///     WIDTH HEIGHT TONEMAP CHANGED EXPOSURE INTENSITY THRESHOLD RED GREEN BLUE
/// The control values apply only if CHANGED is 1. For each preset, it processes the frameN.half files in order with one
/// instance, and writes RGBA, top row first, to PRESET/frameN.rgba: bytes if TONEMAP is 1, and otherwise half floats.
/// It skips a frame with TONEMAP 0 if the preset does not support HDR output.
///
/// In its load mode, a runtime creates only the first preset's instance. Before each other preset, it loads that
/// preset's graph, then tries the graph of each directory in invalid.txt and prints the error message on one line.
class ExportConformanceSuite {
public:
    /// `presetNames`, if not empty, selects a subset of the presets.
    ExportConformanceSuite(const std::string& target, FilePath workDirectory, const StringList& presetNames = {});

    const std::map<std::string, Preset>& getPresets() const { return presets_; }

    /// Compares the runtime's output files with the renderer's output on `backend`, prints the maximum errors, and
    /// removes the files.
    void expectOutputsMatch(const std::string& runtimeName, Backend backend = Backend::Fragment) const;

    /// Writes invalid.txt and its directories from the preset "files". Returns a regular expression for the messages
    /// that a runtime prints in its load mode.
    std::string writeInvalidGraphs() const;

private:
    FilePath workDirectory_;
    std::map<std::string, Preset> presets_;
    std::vector<gl::Texture> scenes_;
};

}  // namespace bloomlab::test
