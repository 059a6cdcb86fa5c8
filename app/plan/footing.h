// Which Python and which builds of torch a project could stand on. The catalog alone decides, so that what a mirror
// happens to lack lifts no pin.
#pragma once

#include "plan/planner.h"
#include "project/project.h"

namespace ts {

/// Builds among which the planner may choose.
struct TorchChoice {
    VersionSpec releases;
    QList<Build> builds; ///< the best first; empty for any of those releases
};

struct Footing {
    /// Lower is better, in this order.
    struct Cost {
        bool liftsTorch = false;
        bool liftsPython = false;
        int unmet = 0;    ///< wishes of companions, add-ons and other packages
        int distance = 0; ///< in series of torch, from the one that the project was written for
        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the generated comparison with 0 for a pointer's.
        auto operator<=>(const Cost&) const = default;
    };

    Version python;
    QList<TorchChoice> choices; ///< the later ones are for an index that lacks the earlier
    Cost cost;
    bool acceptsBroken = false;
};

/// One for each Python that has a build, the best first. Empty when the user's own choices allow no build. Throws a
/// usage Error when the project's pins on torch and its companions contradict each other.
QList<Footing> footingsFor(const PlanInput& input, const Project& project, const QList<Demand>& demands);

/// The lines whose markers hold. Of a package that has lines for conda and for pip, pip's count, as in conda.
QList<Requirement> linesFor(const Project& project, Os os, const Version& python);
/// All that these lines say of one package's version.
QString specifierOf(const QList<Requirement>& lines, const QString& package);
/// The error for lines that cannot all be followed.
Error conflictOf(const QList<Requirement>& lines, const QString& details = {});

} // namespace ts
