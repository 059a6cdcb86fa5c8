#pragma once

#include "resolve/proposal.h"

namespace ts::engine {

/// Where the index states no sizes, asks for those of the compiled wheels. The others are too small for a request each.
void learnSizes(QList<LockedFile>& wheels, const Task& task);
/// Sets the plan's `diskBytes`, and adds that to its summary.
void estimateDisk(Proposal& proposal);

} // namespace ts::engine
