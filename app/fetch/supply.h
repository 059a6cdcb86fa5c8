#pragma once

#include "model/request.h"
#include "model/task.h"
#include "model/wheel.h"

namespace ts {

/// A file other than a wheel: an archive, an installer or a manifest.
struct Supply {
    QString fileName;
    QString sha256; ///< empty where its maker gives none; its publisher must then be checked
    qint64 size = -1;
    QList<Link> links;
};

/// Where the file lies in one of `request.fileFolders`; empty when it is in none.
QString suppliedFile(const QString& fileName, const Request& request);

/// Gives each file's path: in one of `request.fileFolders`, else in the cache, where it is downloaded if need be.
/// With `request.offline`, a file that is in neither is an Error.
QStringList obtain(const QList<Supply>& supplies, const Request& request, const Task& task);

} // namespace ts
