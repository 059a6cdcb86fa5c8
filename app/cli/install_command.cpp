#include "bundle/pc_report.h"
#include "bundle/use.h"
#include "cli/commands.h"
#include "model/json.h"
#include "platform/platform.h"
#include "probe/probe.h"
#include "steps/environment.h"
#include "steps/report.h"
#include "steps/runner.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "support/mask.h"

#include <QFile>

namespace ts::cli {
namespace {

QStringList chosenSteps(const Arguments& arguments) {
    QStringList steps = arguments.has("only") ? arguments.list("only", allSteps()) : allSteps();
    if (arguments.has("no-verify"))
        steps.removeAll("verify");
    return steps;
}

int finish(const Run& run, const bundle::PcReport& report, Console& console) {
    const bool ok = !run.verification || run.verification->ok;
    const QJsonObject verification = run.verification ? run.verification->toJson() : QJsonObject();
    QJsonObject json{{"ok", ok},
                     {"env", nativePath(run.env())},
                     {"python", nativePath(platform::pythonIn(run.env()))},
                     {"plan", run.proposal.plan.toJson()},
                     {"applied", QJsonArray::fromStringList(run.applied)},
                     {"warnings", json::array(console.warnings())},
                     {"restartNeeded", run.restartNeeded},
                     {"toolkitChecks", json::array(run.toolkitChecks, std::mem_fn(&Check::toJson))},
                     {"verification", run.verification ? QJsonValue(verification) : QJsonValue::Null}};
    console.say();
    if (run.verification) {
        console.show(*run.verification);
    } else if (!run.pausedForRestart) {
        console.show(run.toolkitChecks);
        console.say(Text::tr("Done, without verification."));
    }
    if (!ok)
        json["error"] = verification["error"];
    else if (QFile::exists(platform::pythonIn(run.env())))
        console.say(Text::tr("To start using it: %1").arg(platform::activationCommand(run.env())));
    const int exitCode = !ok ? ExitFailed : (run.restartNeeded ? ExitRestart : ExitOk);
    report.write(json, exitCode);
    console.result(json);
    return exitCode;
}

int installAndReport(const Arguments& arguments, bundle::PcReport& report, Console& console) {
    const auto catalog = arguments.catalog();
    Request request = arguments.request();
    request.bundle = userPath(arguments.value("from"));
    const bool fromBundle = !request.bundle.isEmpty();
    if (!arguments.has("profile"))
        request = bundle::startingRequest(request, request.bundle);
    const QStringList steps = chosenSteps(arguments);
    const Task& task = console.task();
    const auto lock = home::lock();
    log::beginRun();
    try {
        if (steps.contains("python") || steps.contains("torch"))
            environment::checkTarget(request);
        task.status(Text::tr("Looking at this machine"));
        const Machine machine =
            probeMachine(*catalog, task, request.pythonPath.isEmpty() ? ProbeDepth::Everything : ProbeDepth::NoPythons);
        log::record("machine", machine.toJson());
        report.setMachine(machine.toJson());
        const Reach reach = steps.contains("torch") ? Reach::LiveIndexes : Reach::CatalogOnly;
        const Proposal proposal = fromBundle ? bundle::proposeFrom(catalog, machine, request, task)
                                             : propose(catalog, machine, request, reach, task);
        log::record("plan", proposal.plan.toJson());
        checkFeasible(proposal, steps);
        console.show(proposal.plan);
        console.say(Text::tr("%1: %2").arg(Text::tr("Folder"), nativePath(proposal.request.envDir)));
        const QStringList& terms = proposal.plan.nvidia.terms;
        for (const QString& address : terms)
            console.say(Text::tr("NVIDIA's terms: %1").arg(address));
        const Text question = terms.isEmpty() ? Text::tr("Go ahead?") : Text::tr("Accept NVIDIA's terms and go ahead?");
        if (!arguments.has("yes") && !console.confirm(question))
            throw Cancelled();
        return finish((fromBundle ? bundle::installFrom : install)(proposal, steps, task), report, console);
    } catch (const Error& error) {
        recordFailure(error);
        throw;
    }
}

int runInstall(const Arguments& arguments, Console& console) {
    bundle::PcReport report(userPath(arguments.value("report")));
    try {
        return installAndReport(arguments, report, console);
    } catch (const Error& error) {
        report.write({{"error", withoutPasswords(error).toJson()}}, error.exitCode);
        throw;
    }
}

} // namespace

Command installCommand() {
    const QList<Option> options{envOption(),
                                {"yes", {}, Text::tr("do not ask before changing anything, and accept NVIDIA's terms")},
                                {"no-verify", {}, Text::tr("skip the verification")},
                                {"only", "STEP[,STEP]", Text::tr("run just these steps")},
                                fromOption(),
                                {"report", "DIR", Text::tr("also save the outcome there, named after this PC")}};
    return {"install", Text::tr("Install PyTorch, and verify it."), options + choiceOptions(), runInstall};
}

} // namespace ts::cli
