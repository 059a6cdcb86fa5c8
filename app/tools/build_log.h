// What the log of a compilation says.
#pragma once

#include "model/task.h"

namespace ts {

struct BuildFailure {
    QString firstError; ///< the line that the others follow from; empty when there is none
    Text cause;         ///< empty when it is none that we know
    Text advice;
    QString excerpt;          ///< that line with those around it
    bool isCompilers = false; ///< the line is a compiler's or a linker's, and not Python's

    static BuildFailure in(const QString& log);
    /// The cause, then the line.
    Text description() const;
};

/// For `Command::onLine`: turns ninja's "[3/12]" into reports.
std::function<void(const QString&)> buildProgress(const QString& name, const Task& task);

} // namespace ts
