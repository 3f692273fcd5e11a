#include "ui/document/job.h"

#include "core/support/handed_over.h"

#include <QPromise>
#include <QThreadPool>

namespace chordline::ui {

Job::Job() {
    // A short job must never wait for a long one, however few cores there are.
    QThreadPool::globalInstance()->setMaxThreadCount(std::max(6, QThread::idealThreadCount()));
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::changed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        if (!isRunning() || m_watcher.isCanceled() || !m_watcher.isFinished())
            return;
        m_title.clear();
        m_result.get()();
        emit changed();
    });
}

Job::~Job() {
    m_watcher.cancel();
    wait();
}

void Job::start(const QString& title, const Work& work) {
    m_watcher.cancel();
    m_title = title;
    const auto result = std::make_shared<std::promise<Finish>>();
    m_result = result->get_future();
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    promise->setProgressRange(0, 100);
    m_watcher.setFuture(promise->future());
    QThreadPool::globalInstance()->start(HandedOver([this, work, promise, result] {
        const Progress progress([&](double fraction) {
            promise->setProgressValue(int(100 * fraction));
            return !promise->isCanceled();
        });
        try {
            progress.report(0);
            result->set_value(work(progress));
        } catch (const std::exception& error) {
            result->set_value([this, message = QString::fromUtf8(error.what())] { emit failed(message); });
        }
        promise->finish();
    }));
    emit changed();
}

void Job::cancel() {
    m_watcher.cancel();
    m_result = {};
    m_title.clear();
    emit changed();
}

void Job::wait() {
    m_watcher.waitForFinished();
}

} // namespace chordline::ui
