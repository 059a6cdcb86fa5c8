#pragma once

#include "model/task.h"

#include <QMap>

#include <chrono>

namespace ts {

struct Command {
    QString program; ///< an absolute path
    QStringList arguments;
    QString logName; ///< when set, the output is kept for the exported log
    std::chrono::milliseconds timeout = std::chrono::hours(12);
    QMap<QString, QString> environment; ///< changes to ours; an empty value removes a variable
    QString folder;

    std::function<void(const QString&)> onLine;
    std::function<void()> onTick; ///< many times a second while it runs
};

struct Outcome {
    enum class End { Exited, NotStarted, Crashed, TimedOut };
    End end = End::NotStarted;
    int exitCode = -1;
    QString output; ///< both streams

    bool ok() const { return end == End::Exited && exitCode == 0; }
    /// The last lines, for an error's details.
    QString tail() const;
    /// The JSON objects that the child printed on lines that start with "@@".
    QList<QJsonObject> records() const;
};

/// Runs a child to its end. A cancel or the timeout ends it with all that it started; a cancel throws Cancelled.
Outcome run(const Command& command, const Task& task);

} // namespace ts
