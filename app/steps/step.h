#pragma once

#include "journal/journal.h"
#include "model/verification.h"
#include "steps/proposal.h"

namespace ts {

/// What the steps of one run share.
struct Run {
    Proposal proposal;
    std::optional<Verification> verification;
    QStringList applied; ///< the steps that had something to do
    bool restartNeeded = false;
    bool pausedForRestart = false; ///< the later steps wait for it
    QList<Check> toolkitChecks;
    std::shared_ptr<Journal> journal;
    /// Set by a step that replaces the user's packages: the journal goes back to here if the run then fails.
    std::optional<qsizetype> restorePoint;

    const QString& env() const { return proposal.request.envDir; }
};

class Step {
public:
    virtual ~Step() = default;
    virtual QString id() const = 0;
    /// Whether it is already so, judged from the machine and not from the plan.
    virtual bool check(const Run& run, const Task& task) const = 0;
    /// Throws Error or Cancelled. Applied again, it goes on from where it was.
    virtual void apply(Run& run, const Task& task) const = 0;
};

std::unique_ptr<Step> driverStep();
std::unique_ptr<Step> toolkitStep();
std::unique_ptr<Step> cudnnStep();
std::unique_ptr<Step> variablesStep();
std::unique_ptr<Step> pythonStep();
std::unique_ptr<Step> runtimeStep();
std::unique_ptr<Step> torchStep();
std::unique_ptr<Step> shortcutStep();
std::unique_ptr<Step> verifyStep();

} // namespace ts
