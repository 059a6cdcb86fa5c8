// Pythons that we fetch, and keep in our own folder.
#pragma once

#include "fetch/fetch.h"

namespace ts {

/// A standalone Python's archive or, where that does not run, python.org's installer. Nothing where neither can be had.
std::optional<LockedFile> lockPython(const Version& series, const Machine& machine, const Catalog& catalog,
                                     const Request& request);
/// 3.8.10 for "python-3.8.10-amd64.exe" or "python-3.8.10.tar.gz".
Version versionInName(const QString& fileName);
/// Fetches and unpacks or installs it for this user alone, unless it is there already. Throws Error.
Python obtainPython(const LockedFile& file, const Request& request, const Task& task);
/// A Python on this PC to resolve with: one of `known`, else any that is installed, else a fetched one. Throws Error.
Python hostPython(const QList<Python>& known, const Catalog& catalog, const Request& request, const Task& task);
/// The error for a Python that has a problem.
Error unusable(const Python& python,
               const Text& advice = Text::tr("Check that a virus scanner is not blocking it, then try again."));

} // namespace ts
