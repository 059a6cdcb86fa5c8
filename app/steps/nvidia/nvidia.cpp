#include "steps/nvidia/checks.h"
#include "steps/nvidia/facts.h"
#include "steps/nvidia/parts.h"
#include "steps/nvidia/staging.h"
#include "support/log.h"

#include <QFileInfo>

namespace ts {
namespace nvidia {

bool isAskedFor(const NvidiaRequest& asked, const QString& step) {
    if (asked.full || asked.steps.contains(step))
        return true;
    if (step == "cudnn")
        return !asked.cudnnArchive.isEmpty();
    return step == "cuda" &&
           !(asked.cudaRoot + asked.cudaInstaller + asked.cudaRoute + asked.components.join("")).isEmpty();
}

void setStep(Plan& plan, const QString& id, Action action, const Text& reason) {
    *std::ranges::find(plan.steps, id, &PlanStep::id) = {id, action, reason};
}

void addDownload(Proposal& proposal, const QString& terms, const QString& size) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    plan.terms << fact(*proposal.catalog, "terms")[terms].toString();
    plan.terms.removeDuplicates();
    plan.downloadBytes += proposal.request.offline ? 0 : fact(*proposal.catalog, "sizes")[size].toInteger();
}

} // namespace nvidia

void planNvidia(Proposal& proposal, bool here, const Task& task) {
    using namespace nvidia;
    Plan& plan = proposal.plan;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const auto installs = [&](const char* step) { return plan.step(step).action == Action::Install; };
    const auto planStep = [&](const char* step, auto planner) {
        const qsizetype notes = plan.notes.size();
        planner(proposal, here, task);
        for (qsizetype i = notes; i < plan.notes.size(); ++i)
            plan.notes[i].step = step;
    };
    planDriver(proposal, here, task);
    if (isAskedFor(asked, "cuda") || isAskedFor(asked, "cudnn") || isAskedFor(asked, "variables"))
        planStep("cuda", planToolkit);
    if (isAskedFor(asked, "cudnn"))
        planStep("cudnn", planCudnn);
    if (isAskedFor(asked, "variables") || installs("cuda"))
        planStep("variables", planVariables);
    for (const char* step : {"cuda", "cudnn"}) {
        if (plan.step(step).action == Action::Manual)
            plan.summary = plan.summary + Text::tr("%1 needs something from you.").arg(stepTitle(step));
    }

    if (installs("driver") || (installs("cuda") && plan.nvidia.route == NvidiaPlan::Route::Installer))
        plan.warn(
            Text::tr("Undo cannot take back what NVIDIA's own installers put in. Windows' Settings can uninstall it."));
    plan.downloadBytes += plan.nvidia.downloadBytes;
    if (plan.nvidia.downloadBytes > 0)
        plan.summary =
            plan.summary + Text::tr("About %1 more comes from NVIDIA.").arg(formatBytes(plan.nvidia.downloadBytes));
}

QList<std::pair<QString, qint64>> checkNvidiaSteps(const Proposal& proposal, const QStringList& steps) {
    const Plan& plan = proposal.plan;
    const auto runs = [&](const QString& step, Action action) {
        return steps.contains(step) && plan.step(step).action == action;
    };
    // With PyTorch among the steps, what needs the user is a warning, since PyTorch runs without it.
    for (const QString step : {"cuda", "cudnn", "variables"}) {
        if (runs(step, Action::Manual) && !steps.contains("torch"))
            throw Error::usage("needs-you",
                               Text::tr("%1: TorchSetup cannot do this step by itself.").arg(stepTitle(step)),
                               plan.step(plan.nvidia.route == NvidiaPlan::Route::None ? "cuda" : step).reason);
    }
    const bool lacksToolkit = plan.step("cuda").action == Action::Install && !steps.contains("cuda");
    if (lacksToolkit && (runs("cudnn", Action::Install) || runs("variables", Action::Install)))
        throw Error::usage("no-toolkit", Text::tr("There is no CUDA Toolkit %1 yet.").arg(plan.nvidia.cuda.series()),
                           Text::tr("Run the cuda step too, or name a Toolkit with --cuda-root."));
    if (!runs("cuda", Action::Install) || plan.nvidia.route != NvidiaPlan::Route::Archives)
        return {};
    if (!nvidia::canWriteIn(plan.nvidia.cudaRoot))
        throw Error::usage("folder-not-writable",
                           Text::tr("You may not write into %1.").arg(nativePath(plan.nvidia.cudaRoot)),
                           Text::tr("Choose a new or empty folder that you may write to."));
    return {{plan.nvidia.cudaRoot, nvidia::unpackedArchiveSize(plan.nvidia.downloadBytes)}};
}

void checkNvidiaTools(Run& run, const Task& task) {
    const Plan& plan = run.proposal.plan;
    if (plan.nvidia.route == NvidiaPlan::Route::None || !QFileInfo::exists(plan.nvidia.cudaRoot))
        return;
    const bool hasGpu = !plan.gpus.isEmpty() && !run.proposal.machine.driver.version.isNull();
    run.toolkitChecks = nvidia::checkToolkit(plan.nvidia.cudaRoot, hasGpu, task);
    const auto failure = std::ranges::find(run.toolkitChecks, false, &Check::ok);
    const bool failed = failure != run.toolkitChecks.end();
    const Text summary =
        failed ? Text::tr("Verification failed at “%1”: %2").arg(failure->title(), failure->detail) : Text();
    if (!run.verification) {
        if (failed)
            task.warn(summary);
        return;
    }
    Verification& verification = *run.verification;
    verification.checks << run.toolkitChecks;
    if (failed && verification.ok) {
        verification.ok = false;
        verification.summary = summary;
        verification.advice = Text::tr("PyTorch itself works. For the Toolkit, restart the computer and update the "
                                       "driver, or choose a new folder for it.");
    }
    log::record("verification", verification.toJson());
}

QList<GatheredFile> gatherNvidiaFiles(const Proposal& proposal, const Task& task) {
    const auto installs = [&](const char* step) { return proposal.plan.step(step).action == Action::Install; };
    QList<GatheredFile> files;
    if (installs("driver"))
        files << nvidia::gatherDriver(proposal, false, task);
    if (installs("cuda"))
        files << nvidia::gatherToolkit(proposal, task);
    if (installs("cudnn"))
        files << nvidia::gatherCudnn(proposal, task);
    return files;
}

} // namespace ts
