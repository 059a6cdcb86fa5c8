// What `add` and `upgrade` ask for, given what the environment holds.
#pragma once

#include "resolve/proposal.h"

namespace ts {

/// Unless the request chooses sources, it gets those that the environment was installed from.
void useRecordedSources(Request& request, const Environment& env);
/// Completes the request once its environment has been read. Throws a usage Error.
void followIntent(PlanInput& input);
/// Says the plan in the intent's terms, and sets its obstacle where it would not do what was asked.
void explainIntent(Proposal& proposal);

} // namespace ts
