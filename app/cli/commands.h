#pragma once

#include "cli/console.h"

namespace ts::cli {

struct Command {
    QString name;
    Text help;
    QList<Option> options;
    /// Gives the exit code. Throws Error or Cancelled.
    int (*run)(const Arguments&, Console&);
    QString operands; ///< how its help shows the words that it takes beside flags; empty when it takes none
};

/// Plans, asks, applies and reports, for `install`, `add` and `upgrade`. Gives the exit code.
int carryOut(const Request& request, const Arguments& arguments, Console& console, bundle::PcReport* report = nullptr);

Command probeCommand();
Command planCommand();
Command installCommand();
Command listCommand();
Command addCommand();
Command upgradeCommand();
Command runCommand();
Command configureCommand();
Command exportCommand();
Command removeCommand();
Command verifyCommand();
Command doctorCommand();
Command bundleCommand();
Command labCommand();
Command undoCommand();
Command reportCommand();
Command cacheCommand();
Command licensesCommand();

} // namespace ts::cli
