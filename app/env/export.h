// An environment's packages as a pylock.toml (PEP 751).
#pragma once

#include "catalog/catalog.h"
#include "model/request.h"
#include "model/task.h"

namespace ts {

struct Exported {
    qsizetype packages = 0;
    QStringList leftOut; ///< those whose file no source has
};

/// Writes the exact file of each package in `request.envDir`. The request's sources are asked only about those that
/// TorchSetup did not download. A file that is no earlier export is refused, unless the user has agreed: `mayReplace`.
/// Throws Error.
Exported exportLock(Request request, const QString& out, bool mayReplace, const Catalog& catalog, const Task& task);

} // namespace ts
