#pragma once

#include "model/error.h"

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace ts {

struct SourceSpeed {
    QString name;
    qint64 bytesPerSecond = 0; ///< 0 for a source that did not answer

    Text title() const;
};

struct Progress {
    /// The wheels that are unpacked meanwhile. All bytes are the wheels' own, which are known from the start.
    struct Unpacking {
        qint64 done = 0;
        qint64 total = 0;
        qint64 longestLeft = 0; ///< of any one member, which a single thread has to get through
        qint64 timedBytes = 0;  ///< so many have taken the threads `timedMs` together
        qint64 timedMs = 0;
        int threads = 1;
    };

    QString step;
    Text status;
    qint64 done = 0;
    qint64 total = 0; ///< bytes; 0 when the work has no measure
    qint64 bytesPerSecond = 0;
    QList<SourceSpeed> sources;
    Unpacking unpacking;

    /// How much is done, from 0 to 1; nothing without a measure.
    std::optional<double> fraction() const;
    /// "1.20 GB of 2.60 GB, 9.1 MB/s, 2 min 34 s left, from nju, sjtu"; empty without a measure.
    Text measure() const;
};

/// What long work gets from its caller: a way to be stopped, and listeners. Copies share the stop flag.
class Task {
public:
    std::function<void(const Progress&)> onProgress;
    std::function<void(const Text&)> onWarning;

    void cancel() const { *m_cancelled = true; }
    bool isCancelled() const { return *m_cancelled; }
    void throwIfCancelled() const;

    /// A copy whose reports carry this step's id.
    Task forStep(const QString& id) const;
    /// A copy that can be stopped but reports nothing.
    Task silent() const;
    /// A copy that reports, but that a cancel does not stop.
    Task unstoppable() const;
    void report(Progress progress) const;
    void status(const Text& text) const { report({.status = text}); }
    void warn(const Text& text) const;

private:
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
    QString m_step;
};

} // namespace ts
