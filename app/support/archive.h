#pragma once
// Zip and tar files that come from outside. What is wrong with one is a usage Error.

#include "model/task.h"

namespace ts {

constexpr qint64 mostArchiveEntries = 20'000;
constexpr qint64 largestUnpackedArchive = 10'000'000'000;

struct ArchiveEntry {
    enum class Kind { File, Folder, SymbolicLink, HardLink, Other };

    QString name;
    Kind kind = Kind::File;
    qint64 size = 0;
    QString target; ///< of a link
    bool executable = false;
};

/// `read` gives the entry's next bytes, and none at its end.
using ArchiveVisitor = std::function<void(const ArchiveEntry&, const std::function<QByteArray()>& read)>;

/// Visits each file and link, under a clean relative name, and reads all that `visit` does not. Refuses an archive
/// that is damaged or past the limits, or that has a path or a link which leaves it.
void walkArchive(const QString& path, const ArchiveVisitor& visit, const Task& task);

/// `place` gives an entry's path below `folder`, or nothing to leave it out. A link is kept when what it points
/// to is placed too. Hard links become copies, and on Windows so do symbolic links to files.
void unpackArchive(const QString& path, const QString& folder, const std::function<QString(const QString&)>& place,
                   const Task& task);

} // namespace ts
