#pragma once

#include "core/timeline/segment.h"

#include <QVariantAnimation>

namespace chordline::ui {

/// The stretch of the song that is in view, and its place on the screen. All rows share one.
class TimeAxis : public QObject {
    Q_OBJECT

public:
    TimeAxis();

    TimeRange view() const { return m_view; }
    double duration() const { return m_duration; }
    double pixelsPerSecond() const { return m_width / m_view.length(); }
    double xAt(double time) const { return m_left + (time - m_view.start) * pixelsPerSecond(); }
    double timeAt(double x) const { return m_view.start + (x - m_left) / pixelsPerSecond(); }

    void setPixels(double left, double width);
    void setDuration(double duration);
    void jumpTo(TimeRange view);
    void glideTo(TimeRange view);
    /// The time `anchor` stays where it is on the screen.
    void zoom(double factor, double anchor);
    void scroll(double pixels, bool glides);
    /// Scrolls only if the range is not well in view.
    void reveal(TimeRange range);

signals:
    void changed();

private:
    TimeRange limited(TimeRange view) const;
    void show(TimeRange view);

    double m_left = 0;
    double m_width = 1;
    double m_duration = 1;
    TimeRange m_view{0, 1};
    TimeRange m_departure;
    TimeRange m_destination{0, 1};
    QVariantAnimation m_glide;
};

} // namespace chordline::ui
