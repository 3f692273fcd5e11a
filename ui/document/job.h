#pragma once

#include "core/support/progress.h"

#include <QFutureWatcher>

#include <future>

namespace chordline::ui {

/// One piece of work at a time in a worker thread. Starting another cancels the first, whose result is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs on the GUI thread when the work is done.
    using Finish = std::function<void()>;
    /// Must own all that it reads. It may throw.
    using Work = std::function<Finish(const Progress&)>;

    Job();
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    void start(const QString& title, const Work& work);
    void cancel();
    /// Blocks until the worker has stopped.
    void wait();

    bool isRunning() const { return !m_title.isEmpty(); }
    const QString& title() const { return m_title; }
    int percent() const { return m_watcher.progressValue(); }

signals:
    void changed();
    void failed(const QString& message);

private:
    QFutureWatcher<void> m_watcher;
    /// Kept outside the watcher, where ThreadSanitizer can follow it.
    std::future<Finish> m_result;
    QString m_title;
};

} // namespace chordline::ui
