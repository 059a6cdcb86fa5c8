#pragma once

#include "model/plan.h"
#include "model/verification.h"

namespace ts {

/// What a run did.
struct Report {
    QString env;
    Plan plan;           ///< the one that was last confirmed, with NVIDIA's releases as they were installed
    Machine machine;     ///< with its new driver, if it got one
    QStringList applied; ///< the steps that had something to do
    std::optional<Verification> verification;
    QList<Check> toolkitChecks;
    bool leftPackagesOut = false; ///< of a requirements file, only PyTorch was taken
    bool restartNeeded = false;
    bool pausedForRestart = false; ///< the later steps wait for it
};

} // namespace ts
