// The download cache that all environments share: files/KEY/NAME, where KEY is the file's hash if it has one.
#pragma once

#include "model/lock.h"
#include "model/task.h"

namespace ts::cache {

/// The file's own `path`, if it has one.
QString pathFor(const LockedFile& file);
/// Links or copies `source` to the file's place in the cache, and gives that.
QString store(const QString& source, const LockedFile& file, const Task& task);

/// The entries of the store, which fetch/store.h describes.
QStringList storeFolders();

qint64 size();
/// These two throw an Error while another copy of TorchSetup is at work.
void clear();
/// Moves the cache into a subfolder of `parent`, and keeps it there from now on.
void moveTo(const QString& parent, const Task& task);

} // namespace ts::cache
