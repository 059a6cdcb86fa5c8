// PyTorch and Python as conda packages, from a channel or from a folder of package files. All functions throw Error.
#pragma once

#include "resolve/proposal.h"

namespace ts::conda {

Listing listChannel(const PlanInput& input, const Task& task);
/// The .conda and .tar.bz2 packages in these folders.
QList<CondaPackage> filesIn(const QStringList& folders);
/// Of those, the newest of each name that goes with this Python, without torch and its companions.
QList<CondaPackage> filesBesideTorch(const QStringList& folders, const Version& python);

Lock resolvePython(const Proposal& proposal, const Task& task);
Lock resolveTorch(const Proposal& proposal, const Task& task);

} // namespace ts::conda
