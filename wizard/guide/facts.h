#pragma once

#include "engine/front_end.h"
#include "model/plan.h"
#include "model/request.h"

namespace ts::wizard {

/// What the scenes' {names} stand for. An empty one counts as false in a condition.
using Facts = QMap<QString, QString>;

/// This user's own versions and paths, written as `machine`'s system writes them. Where the machine has no card or
/// driver, examples stand in for theirs.
Facts factsOf(const Catalog& catalog, const Machine& machine, const Plan& plan, const Request& request);

} // namespace ts::wizard
