#pragma once
// Which of PyTorch's packages a channel, or a folder of package files, holds.

#include "model/task.h"
#include "plan/planner.h"

namespace ts::conda {

/// Throws Error.
Listing listChannel(const PlanInput& input, const Task& task);

/// The .conda and .tar.bz2 packages in these folders.
QList<CondaPackage> filesIn(const QStringList& folders);
/// Of those, the newest of each name that goes with this Python, without torch and its companions.
QList<CondaPackage> filesBesideTorch(const QStringList& folders, const Version& python);

} // namespace ts::conda
