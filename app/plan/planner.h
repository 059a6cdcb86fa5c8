#pragma once

#include "catalog/catalog.h"
#include "model/environment.h"
#include "model/plan.h"
#include "model/request.h"
#include "model/task.h"

namespace ts {

struct PlanInput {
    Machine machine;
    Request request;
    const Catalog& catalog;
    Listing listing;         ///< empty when no index was asked
    Environment environment; ///< the target; empty for one that is still to be made
    Task task;               ///< only to stop the planning of a very long listing
};

/// Does no I/O: the same input gives the same plan. Throws a usage Error for an impossible request, and
/// the Error "no-source" when the listing holds none of the builds that would do.
Plan makePlan(const PlanInput& input);
/// Nothing in place of those errors.
std::optional<Plan> tryPlan(const PlanInput& input);

// ---- conda_builds.cpp: PyTorch as conda packages.
/// torch and its companions for that Python, as the channel lists them; empty when one that is needed is missing.
QList<CondaPackage> condaPackagesFor(const CatalogBuild& build, const Version& python, const Request& request,
                                     const Listing& listing);
/// What to ask the solver for. Each of torch's packages is pinned to its device, so no CPU build can stand in.
QStringList condaSpecs(const Plan& plan, const Request& request, const Catalog& catalog);
/// The channel and those that its packages depend on: by name, or below `mirror` where that has them.
QStringList condaChannelFlags(const QString& channel, const QString& mirror, const Catalog& catalog);

} // namespace ts
