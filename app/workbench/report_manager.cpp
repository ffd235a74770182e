#include "app/workbench/report_manager.h"

namespace bloomlab {

void ReportManager::startReport(Backend backend) {
    if (job_) job_->progress.requestCancellation();
    sources_.pausePlayback();
    const Document& document = slots_.getActiveDocument();
    const auto jobFunction = [this, slotIndex = slots_.activeIndex, name = document.getName(),
                              preset = document.getPreset(), size = getReportSize()](JobContext& job) {
        job.postToMainThread(
            [this, slotIndex, report = measureQualityReport(job.postProcessor, name, preset, size, job.progress)] {
                reports_.at(slotIndex) = report;
            });
    };
    job_ = jobScheduler_.submitJob({JobQueueId::Background, "Measuring " + document.getName(), jobFunction,
                                    notifications_.createErrorReporter(), backend});
}

bool ReportManager::hasCurrentReport(int slotIndex) const {
    // The presets are compared instead of their revisions, so that undo makes a report current again.
    const std::optional<QualityReport>& report = getReport(slotIndex);
    return report && report->preset == slots_.documents.at(slotIndex).getPreset() &&
           report->falloffAtRequestedSize.size == getReportSize();
}

std::vector<QualityReport> ReportManager::getCurrentReports() const {
    std::vector<QualityReport> reports;
    for (const int slotIndex : {0, 1}) {
        if (hasCurrentReport(slotIndex)) reports.push_back(*getReport(slotIndex));
    }
    return reports;
}

}  // namespace bloomlab
