// Gives files a second place, at as little cost in disk as their volumes allow.
#pragma once

#include "model/task.h"

namespace ts {

struct SharedFile {
    QString from;
    QString to;
    qint64 size = 0;
};

/// Clones each file where the file system can, else makes a hard link, else copies it. Folders are made, and a file
/// that is in the way is replaced. Reports its progress under `status`, and throws Error.
void shareFiles(const QList<SharedFile>& files, const Text& status, const Task& task);

/// Whether files of the one folder can be cloned or linked into the other. Neither need exist.
bool canShareFiles(const QString& from, const QString& to);

} // namespace ts
