#pragma once
// Matches builds with what the indexes list.

#include "plan/planner.h"

namespace ts {

using WheelIndex = QMultiHash<QString, const Wheel*>;
WheelIndex indexWheels(const Listing& listing);

/// The build's torch, then the companions that are wanted and exist. Empty when a needed one is missing.
/// `preferPlain` takes the general index's files where both indexes have the build.
QList<Wheel> filesFor(const CatalogBuild& build, const Target& target, const Request& request, const WheelIndex& wheels,
                      bool preferPlain);

/// Best guesses for the builds that an index, the environment or a pin names and the catalog lacks.
QList<CatalogBuild> guessedBuilds(const PlanInput& input);

} // namespace ts
