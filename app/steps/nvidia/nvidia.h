#pragma once
// The driver, the CUDA Toolkit, cuDNN and their variables.

#include "steps/step.h"

namespace ts {

/// Adds their steps to a plan that has its build. `here` is false for another PC, of which only the machine file
/// is known. Changes nothing and uses no network. Throws a usage Error for a file of the user's that will not do.
void planNvidia(Proposal& proposal, bool here, const Task& task);

/// Throws a usage Error when the chosen steps cannot be carried out without the others. Gives the space they need.
QList<std::pair<QString, qint64>> checkNvidiaSteps(const Proposal& proposal, const QStringList& steps);

/// Checks the Toolkit, if the run has one, and adds the results to its verification.
void checkNvidiaTools(Run& run, const Task& task);

/// For a silent install of the chosen components, without the driver. Empty when no installer is planned.
QStringList toolkitInstallerArguments(const Proposal& proposal);

struct GatheredFile {
    QString role; ///< "driver", "manifest", "toolkit-archive", "toolkit-installer" or "cudnn"
    QString path;
};
/// Fetches all that these steps would. With the files in one of `Request::fileFolders`, they need no network.
QList<GatheredFile> gatherNvidiaFiles(const Proposal& proposal, const Task& task);

} // namespace ts
