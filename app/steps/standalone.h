#pragma once
// Pythons that we fetch, and keep in our own folder.

#include "catalog/catalog.h"
#include "fetch/supply.h"

namespace ts {

Supply archiveOf(const StandalonePython& python, const Catalog& catalog, const Request& request);
/// Downloads and unpacks it, unless it is there already. Throws Error.
Python obtainPython(const StandalonePython& standalone, const Catalog& catalog, const Request& request,
                    const Task& task);
/// The Python that was just put into that folder. Throws an Error with `details` when it does not work.
Python workingPython(const QString& folder, const QString& details, const Task& task);

} // namespace ts
