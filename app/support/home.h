#pragma once
// Where the program keeps things: logs, settings, its tools and the download cache.

#include "platform/platform.h"

namespace ts::home {

/// TORCHSETUP_HOME, or the user's data folder.
QString root();
QString path(const QString& relative);

/// A new place under kept/ for a file that may be the user's, and that has to make way.
QString keptPath(const QString& file);
QString cache();
/// Throws a usage Error when settings.json is not ours to overwrite. So does `setCache`.
void checkSettingsWritable();
void setCache(const QString& folder);

/// Held while anything is changed. Throws an Error when another copy holds it.
std::unique_ptr<platform::FileLock> lock(const QString& folder = root());

} // namespace ts::home
