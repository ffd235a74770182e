#pragma once

#include "renderer/report/quality_report.h"

namespace bloomlab {

/// Returns a self-contained HTML page for one or two `reports`, shown side by side. Renders the embedded images.
std::string generateHtmlReport(PostProcessor& postProcessor, const std::vector<QualityReport>& reports);

}  // namespace bloomlab
