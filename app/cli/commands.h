#pragma once

#include "cli/console.h"

namespace ts::cli {

struct Command {
    QString name;
    Text help;
    QList<Option> options;
    /// Gives the exit code. Throws Error or Cancelled.
    int (*run)(const Arguments&, Console&);
};

Command probeCommand();
Command planCommand();
Command installCommand();
Command verifyCommand();
Command doctorCommand();
Command bundleCommand();
Command undoCommand();
Command reportCommand();
Command cacheCommand();
Command licensesCommand();

} // namespace ts::cli
