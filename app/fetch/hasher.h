#pragma once

#include "platform/platform.h"

#include <QFile>
#include <QThreadPool>

namespace ts {

/// The SHA-256 of a whole file; empty when it cannot be read.
QString hashFile(const QString& path, const Task& task);

/// Hashes a file on its own thread while the file is still being written.
class Hasher {
public:
    /// `onDone` is called from that thread.
    Hasher(const QString& path, std::function<void()> onDone);
    ~Hasher() { m_task.cancel(); }

    /// The file is whole up to `prefix`; `isEnd` when that is all of it.
    void advance(qint64 prefix, bool isEnd);
    /// Empty text when the file could not be read.
    std::optional<QString> result() const { return m_isDone ? std::optional(m_result) : std::nullopt; }

private:
    QFile m_file;
    std::function<void()> m_onDone;
    platform::Sha256 m_hash;
    Task m_task;
    std::pair<qint64, bool> m_queued;
    QString m_result;
    std::atomic_bool m_isDone = false;
    QThreadPool m_queue; ///< last, so that its work ends before the other members go
};

} // namespace ts
