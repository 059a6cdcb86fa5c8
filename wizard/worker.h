#pragma once

#include "model/task.h"

#include <QObject>

class QThread;

namespace ts::wizard {

/// Runs one piece of work at a time off the window's thread. Starting another stops the one before and
/// drops whatever that one still reports.
class Worker : public QObject {
public:
    /// Has a function run on the window's thread.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(Task, const Post&)>;

    ~Worker() override;

    /// The same work, whose progress and warnings reach these functions on the window's thread.
    static Work watched(Work work, std::function<void(const Progress&)> onProgress,
                        std::function<void(const Text&)> onWarning);

    /// `onEnd` runs on the window's thread, with the Error that ended the work, if any. A cancel has the code
    /// "cancelled".
    void start(Work work, std::function<void(const std::optional<Error>&)> onEnd);
    void cancel() { m_task.cancel(); }
    bool isBusy() const { return m_busy; }

private:
    Task m_task;
    int m_generation = 0;
    bool m_busy = false;
};

} // namespace ts::wizard
