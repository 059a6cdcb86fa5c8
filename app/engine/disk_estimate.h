#pragma once

#include "resolve/proposal.h"

namespace ts::engine {

/// Sets the plan's `diskBytes`, and adds that to its summary.
void estimateDisk(Proposal& proposal);

} // namespace ts::engine
