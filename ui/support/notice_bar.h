#pragma once

#include <QFrame>

namespace chordline::ui {

/// Messages across the top of the window. They block nothing, and stay until they are answered or dismissed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Answer {
        QString text;
        std::function<void()> run;
    };

    NoticeBar();

    /// A notice replaces the last one on the same topic.
    void post(const QString& topic, const QString& message, const QList<Answer>& answers = {});
    void dismiss(const QString& topic);
    void postProblem(const QString& message) { post(u"problem"_qs, message); }
    /// Empty if there is none.
    QString messageOn(const QString& topic) const;
};

} // namespace chordline::ui
