#include "steps/runner.h"

#include "fetch/cache.h"
#include "probe/probe.h"
#include "steps/disk_space.h"
#include "steps/environment.h"
#include "steps/nvidia/nvidia.h"
#include "support/home.h"
#include "support/log.h"

#include <QDir>

#include <array>

namespace ts {
namespace {

void runSteps(Run& run, const QStringList& only, const Task& task) {
    const std::array known{driverStep(),  toolkitStep(), cudnnStep(),    variablesStep(), pythonStep(),
                           runtimeStep(), torchStep(),   shortcutStep(), verifyStep()};
    const QList<PlanStep> order = run.proposal.plan.steps; // a step may plan again
    for (const PlanStep& planned : order) {
        if (!only.contains(planned.id))
            continue;
        const auto& step = *std::ranges::find(known, planned.id, &Step::id);
        const Task own = task.forStep(step->id());
        own.status(Text::tr("Checking: %1").arg(stepTitle(step->id())));
        if (step->check(run, own))
            continue;
        log::info("Step " + step->id());
        step->apply(run, own);
        run.applied << step->id();
        log::record("plan", run.proposal.plan.toJson());
        if (run.pausedForRestart) {
            run.restartNeeded = true;
            return own.warn(Text::tr("Restart the computer, so that the new driver takes effect. Started again with "
                                     "the same choices, TorchSetup goes on from here."));
        }
    }
}

void restore(Run& run, const Task& task) {
    if (!run.restorePoint)
        return;
    run.journal->undoTo(*run.restorePoint, task);
    task.warn(Text::tr("The environment's earlier packages were put back."));
}

} // namespace

QStringList allSteps() {
    return {"driver", "cuda", "cudnn", "variables", "python", "runtime", "torch", "shortcut", "verify"};
}

void checkFeasible(const Proposal& proposal, const QStringList& steps) {
    const Plan& plan = proposal.plan;
    const auto nvidiaNeeds = checkNvidiaSteps(proposal, steps);
    if (steps.contains("python") || steps.contains("torch") || steps.contains("verify"))
        environment::checkTarget(proposal.request);
    if (!steps.contains("torch"))
        return checkSpace(nvidiaNeeds, diskOf);
    if (proposal.sourceProblem && !proposal.needsPipToAsk())
        throw *proposal.sourceProblem;
    if (plan.step("python").action == Action::Manual)
        throw Error("python-needed", Text::tr("No suitable Python is installed."), plan.step("python").reason);

    // An estimate, before the first byte; the exact sizes are checked again once they are known. Where
    // an earlier run has left files, only they can tell how much is still needed.
    const bool resumes = !plan.wheels.isEmpty() && QFileInfo(cache::pathFor(plan.wheels.first())).dir().exists();
    const bool isNew = environment::packages(proposal.request.envDir).isEmpty();
    checkSpace(
        nvidiaNeeds +
            decltype(nvidiaNeeds){
                {home::cache(), resumes ? 0 : plan.downloadBytes},
                {home::root(), plan.basePython ? 0 : unpackedSize(proposal.catalog->sizes["python"])},
                {proposal.request.envDir, isNew ? unpackedSize(plan.downloadBytes - plan.nvidia.downloadBytes) : 0}},
        diskOf);
}

Run install(Proposal proposal, const QStringList& steps, const Task& task) {
    Task logged = task;
    logged.onWarning = [&](const Text& warning) {
        log::info("Warning: " + warning.english());
        task.warn(warning);
    };
    log::record("machine", proposal.machine.toJson());
    log::record("plan", proposal.plan.toJson());
    log::info(proposal.plan.summary.english());
    for (const Text& warning : proposal.plan.warnings())
        log::info("Warning: " + warning.english());

    Run run{.proposal = std::move(proposal), .journal = std::make_shared<Journal>()};
    try {
        runSteps(run, steps, logged);
    } catch (const Error&) {
        restore(run, logged);
        throw;
    }
    if (run.verification && !run.verification->ok)
        restore(run, logged);
    if (run.pausedForRestart)
        return run;
    run.journal->finish();
    if (steps.contains("cuda") || steps.contains("verify"))
        checkNvidiaTools(run, logged.forStep("verify"));
    return run;
}

} // namespace ts
