#pragma once

#include "app/document/comparison_slots.h"
#include "app/sources/source_manager.h"
#include "renderer/report/quality_report.h"

namespace bloomlab {

/// Measures and stores the quality report of each slot.
class ReportManager {
public:
    ReportManager(JobScheduler& jobScheduler, NotificationQueue& notifications, const ComparisonSlots& slots,
                  SourceManager& sources)
        : jobScheduler_(jobScheduler), notifications_(notifications), slots_(slots), sources_(sources) {}

    /// Measures the active preset at the selected size (default 1080p). Pauses playback, which would distort the
    /// timings.
    void startReport(Backend backend);
    /// Returns null before the first `startReport`.
    const JobHandle* getJob() const { return job_.get(); }

    /// Returns the most recent report of `slotIndex`, which may be out of date.
    const std::optional<QualityReport>& getReport(int slotIndex) const { return reports_.at(slotIndex); }
    /// Returns whether the report of `slotIndex` matches its current preset and the selected size.
    bool hasCurrentReport(int slotIndex) const;
    std::vector<QualityReport> getCurrentReports() const;

private:
    /// The viewport size is arbitrary, and an image may be too small to measure, so neither is used.
    Size getReportSize() const { return sources_.selectedSize.value_or(fullHd); }

    JobScheduler& jobScheduler_;
    NotificationQueue& notifications_;
    const ComparisonSlots& slots_;
    SourceManager& sources_;
    std::array<std::optional<QualityReport>, 2> reports_;
    std::shared_ptr<JobHandle> job_;
};

}  // namespace bloomlab
