#pragma once

#include "ui/chart/practice.h"

#include <QWidget>

namespace chordline::ui {

/// The current and the next chord, large, with a count of the beats between them.
class OutlookView : public QWidget {
    Q_OBJECT

public:
    OutlookView(const Cursor& cursor, Practice& practice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();

    const Cursor& m_cursor;
    Practice& m_practice;
    Outlook m_outlook;
};

} // namespace chordline::ui
