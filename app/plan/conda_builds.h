#pragma once
// PyTorch as conda packages.

#include "plan/planner.h"

namespace ts {

/// torch and its companions for that Python, as the channel lists them; empty when one that is needed is missing.
QList<CondaPackage> condaPackagesFor(const CatalogBuild& build, const Version& python, const Request& request,
                                     const Listing& listing);
/// What to ask the solver for. Each of torch's packages is pinned to its device, so no CPU build can stand in.
QStringList condaSpecs(const Plan& plan, const Request& request, const Catalog& catalog);
/// The channel and those that its packages depend on: by name, or below `mirror` where that has them.
QStringList condaChannelFlags(const QString& channel, const QString& mirror, const Catalog& catalog);

} // namespace ts
