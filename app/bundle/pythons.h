#pragma once
// The Pythons of a bundle: the one that it carries, and the one that resolves for it.

#include "fetch/supply.h"
#include "steps/proposal.h"

namespace ts::bundle {

struct CarriedPython {
    Version version;
    QString role; ///< "python" for a standalone archive, "python-installer" for python.org's
    Supply supply;
};
/// Nothing where none can be had for the plan's system and series.
std::optional<CarriedPython> pythonFor(const Proposal& proposal);
/// 3.8.10 for "python-3.8.10-amd64.exe" or "python-3.8.10.tar.gz".
Version versionInName(const QString& fileName);

/// A Python that runs on this PC, for uv and pip. One is fetched when there is none. Throws Error.
Python hostPython(const Catalog& catalog, const Request& request, const Task& task);

/// Runs python.org's installer for this user alone, into our own folder. Throws Error.
Python installPython(const QString& installer, const Task& task);

} // namespace ts::bundle
