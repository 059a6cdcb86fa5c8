#pragma once
// Matches builds with what the indexes list.

#include "plan/planner.h"

#include <set>

namespace ts {

/// A listing's wheels, arranged so that no question about them needs a pass over all.
struct WheelIndex {
    explicit WheelIndex(const Listing& listing);

    QMultiHash<size_t, const Wheel*> files;     ///< by a hash of package, release and local version
    QHash<QString, std::set<Version>> releases; ///< of each package
};

/// The build's torch, then the companions that are wanted and exist. Empty when a needed one is missing.
/// `preferPlain` takes the general index's files where both indexes have the build.
QList<Wheel> filesFor(const CatalogBuild& build, const Target& target, const Request& request, const WheelIndex& wheels,
                      bool preferPlain);

/// Best guesses for the builds that an index, the environment or a pin names and the catalog lacks.
QList<CatalogBuild> guessedBuilds(const PlanInput& input, const WheelIndex& wheels);

} // namespace ts
