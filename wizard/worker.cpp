#include "wizard/worker.h"

#include <QThread>

namespace ts::wizard {

Worker::~Worker() {
    cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

Worker::Work Worker::watched(Work work, std::function<void(const Progress&)> onProgress,
                             std::function<void(const Text&)> onWarning) {
    return [work = std::move(work), onProgress = std::move(onProgress),
            onWarning = std::move(onWarning)](Task task, const Post& post) {
        task.onProgress = [=](const Progress& progress) { post([=] { onProgress(progress); }); };
        task.onWarning = [=](const Text& warning) { post([=] { onWarning(warning); }); };
        work(task, post);
    };
}

void Worker::start(Work work, std::function<void(const std::optional<Error>&)> onEnd) {
    cancel();
    m_task = {};
    m_busy = true;
    const Post post = [this, generation = ++m_generation](std::function<void()> function) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, function = std::move(function)] {
                if (generation == m_generation)
                    function();
            },
            Qt::QueuedConnection);
    };
    QThread* thread = QThread::create([this, task = m_task, post, work = std::move(work), onEnd = std::move(onEnd)] {
        std::optional<Error> failure;
        try {
            work(task, post);
        } catch (const Error& error) {
            failure = error;
        } catch (const Cancelled&) {
            failure = Error("cancelled", Text::tr("Stopped."),
                            Text::tr("What was downloaded is kept, so trying again goes on from here."));
        } catch (const std::exception& error) {
            failure = Error::unexpected(error);
        }
        post([this, onEnd, failure] {
            m_busy = false;
            onEnd(failure);
        });
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
}

} // namespace ts::wizard
