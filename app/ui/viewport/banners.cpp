#include "app/ui/viewport/viewport_panel.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/drawing.h"
#include "app/ui/widgets/text.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/widget_bounds.h"

namespace bloomlab::ui {

namespace {

/// Jobs that finish within this delay show no banner, which would only flicker.
constexpr std::chrono::milliseconds progressBannerDelay{250};

/// Lays out banners vertically from the top of the viewport.
class BannerLayout {
public:
    explicit BannerLayout(const Rect& bounds)
        : nextPosition_(bounds.min.x + getEmPixels(0.75f), bounds.min.y + getEmPixels(2.6f)),
          wrapWidth_(std::min(bounds.getWidth() - getEmPixels(7), getEmPixels(48))) {}

    void drawBanner(const std::string& name, ImU32 color, const std::string& message,
                    const std::function<void()>& drawWidgets) {
        ImGui::SetNextWindowPos(nextPosition_);
        ImGui::PushStyleColor(ImGuiCol_WindowBg, color);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ImGui::GetStyle().FrameRounding);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {getEmPixels(0.75f), getEmPixels(0.35f)});
        ImGui::Begin(name.c_str(), nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoFocusOnAppearing);
        ImGui::AlignTextToFramePadding();
        ImGui::PushTextWrapPos(wrapWidth_);
        drawText(message);
        registerWidgetBounds(name);
        ImGui::PopTextWrapPos();
        drawWidgets();
        nextPosition_.y += ImGui::GetWindowHeight() + getEmPixels(0.3f);
        ImGui::End();
        ImGui::PopStyleVar(2);
        ImGui::PopStyleColor();
    }

private:
    ImVec2 nextPosition_;
    float wrapWidth_;
};

void drawJobProgress(JobHandle& job) {
    ImGui::SameLine(0, getEmPixels(1));
    const float fraction = job.progress.getCompletedFraction();
    // A job with indeterminate progress (a negative `fraction`) shows an oscillating segment.
    const auto indeterminateOffset = static_cast<float>(0.4 - 0.4 * std::cos(3 * ImGui::GetTime()));
    ImGui::Dummy({getEmPixels(7), ImGui::GetFrameHeight()});
    const Rect bounds = getLastItemBounds();
    const auto drawSegment = [&](float startFraction, float endFraction, ImU32 color) {
        const float centerY = (bounds.min.y + bounds.max.y) / 2;
        ImGui::GetWindowDrawList()->AddRectFilled(
            {bounds.min.x + startFraction * bounds.getWidth(), centerY - getEmPixels(0.15f)},
            {bounds.min.x + endFraction * bounds.getWidth(), centerY + getEmPixels(0.15f)}, color);
    };
    drawSegment(0, 1, colors::widgetBackground);
    drawSegment(fraction < 0 ? indeterminateOffset : 0,
                fraction < 0 ? indeterminateOffset + 0.2f : std::min(fraction, 1.0f), colors::accent);
    ImGui::SameLine(0, getEmPixels(1));
    if (drawLiteralButton("job.cancel", "Cancel", getEmPixels(4.1f))) job.progress.requestCancellation();
}

}  // namespace

void drawBanners(Workbench& workbench, const Rect& bounds) {
    BannerLayout layout(bounds);
    if (const std::string errorMessage = workbench.getDevice().getShaderReloader().getErrorMessage();
        !errorMessage.empty()) {
        constexpr std::size_t maxMessageLength = 500;
        layout.drawBanner("shader.error", colors::error,
                          "Using the last valid shader: " + errorMessage.substr(0, maxMessageLength), [] {});
    }
    if (const Notification& notification = workbench.getNotifications().getNotification(); !notification.text.empty()) {
        layout.drawBanner("notification", notification.isError() ? colors::error : colors::panel, notification.text,
                          [&] {
                              ImGui::SameLine(0, getEmPixels(1));
                              if (drawButton("Close")) workbench.getNotifications().dismissNotification();
                          });
    }
    if (const std::string& errorMessage = workbench.getInspector().getFlickerErrorMessage(); !errorMessage.empty())
        layout.drawBanner("flicker.error", colors::error, "Failed to compute the flicker map: " + errorMessage, [] {});
    if (workbench.getUiState().isPickingThreshold)
        layout.drawBanner("threshold.prompt", colors::panel,
                          "Click a pixel to set the bloom threshold to its brightness.", [] {});
    for (int jobIndex = 0; const std::shared_ptr<JobHandle>& job : workbench.getJobScheduler().getActiveJobs()) {
        const bool isLongRunning = std::chrono::steady_clock::now() - job->submitTime > progressBannerDelay;
        if (job->label.empty() || job->progress.isCanceled() || !isLongRunning) continue;
        layout.drawBanner("job." + std::to_string(jobIndex++), colors::panel, job->label,
                          [&] { drawJobProgress(*job); });
    }
}

}  // namespace bloomlab::ui
