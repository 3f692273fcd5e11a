#include "core/support/parallel.h"

#include "core/support/handed_over.h"

#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <mutex>
#include <semaphore>

namespace chordline {
namespace {

std::atomic<int> helperLimit = QThread::idealThreadCount() - 1;

// Apart from Qt's global pool, so that a background job does not take its own helpers' place.
QThreadPool& helpers() {
    static QThreadPool pool;
    return pool;
}

class SharedLoop {
public:
    SharedLoop(int count, const std::function<void(int)>& work, const Progress& progress)
        : m_count(count), m_work(work), m_progress(progress) {}

    void run() {
        drain(true);
        for (; m_recruited > 0; --m_recruited)
            awaitHelper();
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    void drain(bool recruiting) {
        try {
            for (int item = m_next++; item < m_count; item = m_next++) {
                // A helper that was busy a moment ago may be free by now.
                while (recruiting && m_recruited < helperLimit && m_next + m_recruited < m_count && recruit())
                    ++m_recruited;
                m_work(item);
                m_progress.report(double(++m_done) / m_count);
            }
        } catch (...) {
            m_next = m_count;
            std::call_once(m_failed, [this] { m_failure = std::current_exception(); });
        }
    }

    void awaitHelper() {
        if (m_finished.try_acquire())
            return;
        // This thread's core is idle meanwhile, so a helper may start another in its place.
        helpers().releaseThread();
        m_finished.acquire();
        helpers().reserveThread();
    }

    bool recruit() {
        if (helpers().maxThreadCount() != helperLimit)
            helpers().setMaxThreadCount(helperLimit);
        return helpers().tryStart(HandedOver([this] {
            drain(false);
            m_finished.release();
        }));
    }

    int m_count;
    const std::function<void(int)>& m_work;
    const Progress& m_progress;
    std::atomic<int> m_next = 0;
    std::atomic<int> m_done = 0;
    int m_recruited = 0;
    std::counting_semaphore<> m_finished{0};
    std::once_flag m_failed;
    std::exception_ptr m_failure;
};

} // namespace

void setThreadCount(int count) {
    helperLimit = count - 1;
}

void parallelFor(int count, const std::function<void(int)>& work, const Progress& progress) {
    SharedLoop(count, work, progress).run();
}

void inParallel(const std::function<void()>& first, const std::function<void()>& second) {
    parallelFor(2, [&](int task) { task == 0 ? first() : second(); });
}

void parallelRanges(int count, int grain, const std::function<void(int, int)>& work, const Progress& progress) {
    parallelFor((count + grain - 1) / grain, [&](int part) { work(part * grain, std::min(count, (part + 1) * grain)); },
                progress);
}

} // namespace chordline
