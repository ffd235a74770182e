#include "app/actions/export_actions.h"

#include <fmt/format.h>

#include "renderer/export/export_directory.h"
#include "renderer/pipeline/frame_writer.h"
#include "renderer/report/html_report.h"

namespace bloomlab {

namespace {

/// Runs `writeOutput` on a worker thread, and then reports that `path` was saved.
void submitSaveJob(Workbench& workbench, const FilePath& path, const std::function<void(JobContext&)>& writeOutput) {
    workbench.submitJob(
        JobQueueId::Save, "Saving " + path.filename().string(), [&workbench, path, writeOutput](JobContext& job) {
            writeOutput(job);
            job.postToMainThread(
                [&workbench, path] { workbench.getNotifications().showTransient("Saved " + path.string()); });
        });
}

/// Opens `fittedSource` in the inactive slot (B by default).
void showFittedPreset(Workbench& workbench, const DocumentSource& fittedSource, Size size) {
    workbench.getSources().selectedSize = size;  // The engine's bloom depends on the resolution.
    Document& document = workbench.getSlots().getInactiveDocument();
    workbench.getDocuments().confirmUnsavedEdits(document, [&slots = workbench.getSlots(), &document, fittedSource] {
        document.openSource(fittedSource);
        slots.comparisonMode = ComparisonMode::Wipe;
    });
}

}  // namespace

void showSaveImageDialog(Workbench& workbench, const StringList& extensions) {
    const auto startJob = [&workbench](const FilePath& path) {
        workbench.getSources().renderFrame(workbench.getViewer().getViewportSize());
        const auto jobFunction = [path, snapshot = workbench.getSource().getSnapshot(),
                                  preset = workbench.getSlots().getDisplayedPreset(workbench.getSlots().activeIndex),
                                  passName = workbench.getViewer().passName](JobContext& job) {
            const FrameWriter writer(path, job.postProcessor, snapshot.getFrame(), preset, passName);
            job.progress.completeStep();
            writer.writeFile();
        };
        submitSaveJob(workbench, path, jobFunction);
    };
    workbench.getDialogs().showDialog(FileDialogRequest{
        .title = fmt::format("Save pass {} as {}", workbench.getViewer().passName, formatAlternatives(extensions)),
        .isSaveDialog = true,
        .extensions = extensions,
        .defaultFileName = fmt::format("{}-{}{}", FilePath(workbench.getSource().getName()).stem().string(),
                                       workbench.getViewer().passName, extensions.front()),
        .onSelected = startJob});
}

void showExportDialog(Workbench& workbench, const ExportTarget& target) {
    const Document& document = workbench.getActiveDocument();
    const std::string name = (document.getPath() ? document.getPath()->stem().string() : document.getName()) +
                             (workbench.getSlots().isMixing() ? "-mix" : "");
    const FilePath presetPath = workbench.getSlots().isMixing() ? FilePath() : document.getPath().value_or("");
    const auto startJob = [&workbench, &target, name, presetPath,
                           preset = workbench.getSlots().getEffectivePreset()](const FilePath& outputDirectory) {
        const Size size = workbench.getSources().selectedSize.value_or(fullHd);
        // Render the scene again at `size`, because the viewport's aspect ratio differs from the game's.
        if (target.kind == ExportKind::Fitted) workbench.getSources().renderFrame(size);
        const auto jobFunction = [&workbench, &target, name, preset, outputDirectory, presetPath, size,
                                  snapshot = workbench.getSource().getSnapshot()](JobContext& job) {
            const ExportDirectory exportDirectory(outputDirectory, target, {name, presetPath, preset});
            const auto getPostProcessor = [&]() -> PostProcessor& { return job.postProcessor; };
            const auto createSourceTexture = [&] {
                return snapshot.getSize() == size ? snapshot.radiance->createCopy()
                                                  : gl::Texture(resizeImage(snapshot.radiance->readPixels(), size));
            };
            const ExportResult result = generateExport(
                target, {exportDirectory.getName(), preset, getPostProcessor, job.progress, size, createSourceTexture,
                         "", exportDirectory.getIdentifier(), job.device.getShaderReloader().getLibrary()});
            job.progress.completeStep();
            const DirectoryUpdate update = exportDirectory.computeUpdate(result.files);
            exportDirectory.applyUpdate(update);
            job.postToMainThread([&workbench, &target, outputDirectory, name, preset, size,
                                  fittedPreset = result.fittedPreset,
                                  messages = concatenateLists({result.fitReport, result.notes, update.notes})] {
                workbench.getNotifications().showPersistent(
                    fmt::format("Exported to {}, with a README.{}{}", outputDirectory.string(),
                                messages.empty() ? "" : "\n", fmt::join(messages, "\n")));
                if (fittedPreset && fittedPreset != preset)
                    showFittedPreset(workbench, {.name = name + "-" + target.name, .savedPreset = *fittedPreset}, size);
            });
        };
        workbench.submitJob(target.kind == ExportKind::Fitted ? JobQueueId::Fit : JobQueueId::Save, "Exporting " + name,
                            jobFunction);
    };
    workbench.getDialogs().showDialog(FileDialogRequest{.title = "Export to a new or existing directory",
                                                        .isDirectoryDialog = true,
                                                        .defaultFileName = name + "-" + target.name,
                                                        .onSelected = startJob});
}

void showSaveReportDialog(Workbench& workbench) {
    const std::vector<QualityReport> reports = workbench.getReports().getCurrentReports();
    const auto startJob = [&workbench, reports](const FilePath& path) {
        const auto jobFunction = [reports, path](JobContext& job) {
            const std::string html = generateHtmlReport(job.postProcessor, reports);
            job.progress.completeStep();
            runWithErrorContext(path.string(), [&] { writeFile(path, html); });
        };
        submitSaveJob(workbench, path, jobFunction);
    };
    workbench.getDialogs().showDialog(
        FileDialogRequest{.title = "Export HTML report",
                          .isSaveDialog = true,
                          .extensions = {".html"},
                          .defaultFileName = FilePath(reports.at(0).name).stem().string() + "-report.html",
                          .onSelected = startJob});
}

}  // namespace bloomlab
