#include "support/parallel.h"

#include <QElapsedTimer>
#include <QThreadPool>

namespace ts {

int fileThreads() {
    return std::clamp(QThread::idealThreadCount(), 2, 8);
}

void inParallel(qsizetype count, int threads, const std::function<void(qsizetype)>& work,
                const std::function<void()>& onTick) {
    constexpr int tickMs = 200;
    std::exception_ptr failure;
    std::atomic_bool hasFailed = false;
    std::atomic<qsizetype> next = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    for (int thread = 0; thread < std::min<qsizetype>(std::max(1, threads), count); ++thread) {
        pool.start([&] {
            try {
                for (qsizetype i = next++; i < count && !hasFailed; i = next++)
                    work(i);
            } catch (...) {
                if (!hasFailed.exchange(true))
                    failure = std::current_exception();
            }
        });
    }
    while (!pool.waitForDone(tickMs)) {
        if (onTick)
            onTick();
    }
    if (failure)
        std::rethrow_exception(failure);
}

std::function<void()> byteReporter(const Text& status, const std::atomic<qint64>& done, qint64 total,
                                   const Task& task) {
    QElapsedTimer clock;
    clock.start();
    return [status, &done, total, &task, clock] {
        task.report(
            {.status = status, .done = done, .total = total, .bytesPerSecond = done * 1000 / (clock.elapsed() + 1)});
    };
}

} // namespace ts
