#include "ui/timeline/time_axis.h"

namespace chordline::ui {
namespace {

constexpr double narrowestView = 0.5;

} // namespace

TimeAxis::TimeAxis() {
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(140);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        show({std::lerp(m_departure.start, m_destination.start, value.toDouble()),
              std::lerp(m_departure.end, m_destination.end, value.toDouble())});
    });
}

void TimeAxis::setPixels(double left, double width) {
    m_left = left;
    m_width = std::max(1.0, width);
}

void TimeAxis::setDuration(double duration) {
    duration = std::max(duration, narrowestView);
    if (std::exchange(m_duration, duration) != duration)
        jumpTo(m_destination);
}

void TimeAxis::jumpTo(TimeRange view) {
    m_glide.stop();
    m_destination = limited(view);
    show(m_destination);
}

void TimeAxis::glideTo(TimeRange view) {
    m_glide.stop();
    m_departure = m_view;
    m_destination = limited(view);
    m_glide.start();
}

void TimeAxis::zoom(double factor, double anchor) {
    const double share = std::clamp((anchor - m_view.start) / m_view.length(), 0.0, 1.0);
    const double length = std::clamp(m_destination.length() / factor, narrowestView, m_duration);
    glideTo({anchor - share * length, anchor + (1 - share) * length});
}

void TimeAxis::scroll(double pixels, bool glides) {
    const double seconds = pixels / pixelsPerSecond();
    const TimeRange view{m_destination.start + seconds, m_destination.end + seconds};
    if (glides)
        glideTo(view);
    else
        jumpTo(view);
}

void TimeAxis::reveal(TimeRange range) {
    const double length = m_destination.length();
    const double end = std::min(range.end, range.start + 0.5 * length);
    if (range.start < m_destination.start || end > m_destination.end - 0.05 * length)
        glideTo({range.start - 0.15 * length, range.start + 0.85 * length});
}

TimeRange TimeAxis::limited(TimeRange view) const {
    const double length = std::clamp(view.length(), narrowestView, m_duration);
    const double start = std::clamp(view.start, 0.0, m_duration - length);
    return {start, start + length};
}

void TimeAxis::show(TimeRange view) {
    m_view = view;
    emit changed();
}

} // namespace chordline::ui
