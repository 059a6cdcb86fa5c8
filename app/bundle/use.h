#pragma once
// Installs from a bundle. The ordinary planner and steps do the work, with choices that point into it.

#include "steps/step.h"

namespace ts::bundle {

/// The choices with this bundle, and with the full profile if it was made so. Its faults are left to proposeFrom().
Request startingRequest(Request request, const QString& path);

/// Plans the install that `request.bundle` holds for this machine, and checks its files. Changes nothing, and uses no
/// network. Throws a usage Error for a bundle that cannot run here, and an Error for a damaged one.
Proposal proposeFrom(const std::shared_ptr<const Catalog>& catalog, const Machine& machine, const Request& request,
                     const Task& task);

/// As ts::install(), with the work that only a bundle needs.
Run installFrom(Proposal proposal, const QStringList& steps, const Task& task);

} // namespace ts::bundle
