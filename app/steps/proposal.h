#pragma once

#include "fetch/sources.h"
#include "plan/planner.h"

namespace ts {

/// A plan together with all that it was made from.
struct Proposal {
    std::shared_ptr<const Catalog> catalog;
    Machine machine;
    Request request; ///< with the requirements file's pins
    Plan plan;
    std::shared_ptr<const Sources> sources; ///< null when no index was asked

    /// Why the plan cannot be carried out for now: no source has a fitting build, so the plan is the catalog's, or a
    /// running program holds the environment.
    std::optional<Error> sourceProblem;
    std::optional<Installed> existing; ///< what the environment holds, unless it is still to be made
    QStringList announced;             ///< the packages that the plan says will change in it

    /// Only a pip can say where the general index is, and there is none before Python has been fetched.
    bool needsPipToAsk() const {
        const bool hasPip = plan.basePython && !(existing && plan.basePython->pip.isEmpty());
        return sourceProblem && sourceProblem->code == "no-source" && !hasPip && sources &&
               sources->leavesIndexToResolver() && request.condaChannel.isEmpty();
    }
};

enum class Reach { CatalogOnly, LiveIndexes };

/// Gathers what the planner needs, and plans. An empty `request.envDir` means a new environment.
/// Changes nothing. Throws Error.
Proposal propose(std::shared_ptr<const Catalog> catalog, const Machine& machine, const Request& request, Reach reach,
                 const Task& task);

/// Plans again against the live indexes, and warns of what is new. Throws the source's problem, if there is one.
void replan(Proposal& proposal, const Task& task);

} // namespace ts
