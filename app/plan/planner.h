#pragma once

#include "catalog/catalog.h"
#include "model/installed.h"
#include "model/plan.h"
#include "model/request.h"
#include "model/task.h"

namespace ts {

struct PlanInput {
    Machine machine;
    Request request;
    const Catalog& catalog;
    Listing listing;                    ///< empty when no index was asked
    std::optional<Installed> installed; ///< what the target environment holds
    Task task;                          ///< only to stop the planning of a very long listing
};

/// Does no I/O: the same input gives the same plan. Throws a usage Error for an impossible request, and
/// the Error "no-source" when the listing holds none of the builds that would do.
Plan makePlan(const PlanInput& input);

} // namespace ts
