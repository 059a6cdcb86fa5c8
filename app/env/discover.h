// Finding the Python environments of this machine.
#pragma once

#include "model/environment.h"
#include "model/task.h"

namespace ts {

/// The interpreter that a user means by a folder, its Scripts or bin folder, or the program. Throws a usage Error.
QString interpreterOf(const QString& path);

/// The venvs and conda environments that `findEnvironments` looks at, some of them twice.
QStringList environmentFolders();

struct FoundEnvironments {
    QList<Environment> inspected;
    QStringList strangers; ///< folders that may have come from elsewhere, whose programs were not started
};
/// The installed Pythons, conda's environments, those on our list, and venvs in the usual places and in `folders`.
FoundEnvironments findEnvironments(const QStringList& folders, const Task& task);
/// What typing the name starts; empty when nothing does, or only the Microsoft Store's alias.
QString onPath(const QString& name);

} // namespace ts
