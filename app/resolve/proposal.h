#pragma once

#include "fetch/sources.h"
#include "plan/planner.h"

namespace ts {

/// A plan together with all that it was made from.
struct Proposal {
    std::shared_ptr<const Catalog> catalog;
    Machine machine;
    Request asked;
    Request request; ///< that, with what the requirements file, the environment and a bundle add
    Environment environment;
    QStringList fingerprint; ///< of the environment's folder, to tell whether it has changed since
    Plan plan;
    std::shared_ptr<const Sources> sources; ///< null when no index was asked
    /// Why the plan cannot be carried out for now: no source has a fitting build, so the plan is the catalog's, or a
    /// running program holds the environment.
    std::optional<Error> obstacle;
    QStringList announced; ///< the installed packages that the plan says will change

    bool hasPip() const { return plan.basePython && !plan.basePython->pip.isEmpty(); }
    /// True when the index URL is still unknown: we read it from pip, which is not installed yet.
    bool needsPipToAsk() const {
        return obstacle && obstacle->code == "no-source" && !hasPip() && sources && sources->leavesIndexToResolver() &&
               request.condaChannel.isEmpty();
    }
};

/// Of a pip that runs here, even when the plan is for another machine. Empty when there is none.
QString pipsDefaultIndex(const Machine& machine, const Task& task);
/// The proposal's sources, or new ones where it has asked no general index.
std::shared_ptr<const Sources> generalSources(const Proposal& proposal, const Task& task);

enum class Reach { CatalogOnly, LiveIndexes };

/// The engine's planning, for the layers below it that try several requests. Throws Error.
using Planner = Proposal (*)(std::shared_ptr<const Catalog>, const Machine&, const Request&, Reach, const Task&);

} // namespace ts
