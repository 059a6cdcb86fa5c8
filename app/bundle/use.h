#pragma once
// Plans an install from a bundle, with a request that points into it.

#include "resolve/proposal.h"

namespace ts::bundle {

/// The request with this bundle, and with the full profile if it was made so. Its faults are left to proposeFrom().
Request startingRequest(Request request, const QString& path);

/// Plans the install that `request.bundle` holds for this machine, and checks its files. Changes nothing, and uses no
/// network. Throws a usage Error for a bundle that cannot run here, and an Error for a damaged one.
Proposal proposeFrom(const std::shared_ptr<const Catalog>& catalog, const Machine& machine, const Request& request,
                     Planner planner, const Task& task);

// ---- conda_files.cpp: installing from a folder of conda packages.
/// Throws a usage Error when the packages cannot run here, or the environment lacks a Python.
Proposal proposeFromCondaFiles(const std::shared_ptr<const Catalog>& catalog, const Machine& machine, Request request,
                               const QString& folder, Planner planner, const Task& task);
/// Throws a usage Error unless the plan's environment has a Python, or the offline files can give it one.
void checkCondaPython(const Proposal& proposal);

} // namespace ts::bundle
