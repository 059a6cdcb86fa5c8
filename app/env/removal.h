// Deleting an environment of ours. No link is followed, and no file of the user's is lost.
#pragma once

#include "model/task.h"

namespace ts {

struct Removal {
    QString folder;
    bool isMissing = false;    ///< only what lies outside it is left to remove
    QStringList outside;       ///< its shortcut, kernel and link
    QStringList usersFiles;    ///< relative, a folder standing for all that it holds. They are moved to `keptIn`.
    QStringList usersLinks;    ///< relative. They are deleted, and what they lead to stays.
    QStringList usersPackages; ///< installed by the user, and deleted with the rest
    QString keptIn;
    qint64 bytes = 0;
    qint64 sharedBytes = 0; ///< those of `bytes` that stay on the disk, in the store

    /// What will happen, for the user to confirm.
    QList<Text> lines() const;
    QList<Text> warnings() const;
    /// What the user is told afterwards.
    Text outcome(qint64 deletedBytes) const;
};

/// Changes nothing. Throws a usage Error for a folder that we did not make, and an Error for one that is in use.
Removal planRemoval(const QString& folder);
/// Gives the size of the files that it deleted. The caller holds home::lock(). After an Error, another call goes on
/// from there.
qint64 removeEnvironment(const Removal& removal, const Task& task);

} // namespace ts
