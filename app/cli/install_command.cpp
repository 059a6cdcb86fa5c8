#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int finish(const Report& run, const bundle::PcReport* report, Console& console) {
    const bool ok = !run.verification || run.verification->ok;
    const QJsonObject verification = run.verification ? run.verification->toJson() : QJsonObject();
    QJsonObject json{{"ok", ok},
                     {"env", nativePath(run.env)},
                     {"python", nativePath(platform::pythonIn(run.env))},
                     {"plan", run.plan.toJson()},
                     {"applied", QJsonArray::fromStringList(run.applied)},
                     {"warnings", json::array(console.warnings())},
                     {"restartNeeded", run.restartNeeded},
                     {"toolkitChecks", json::array(run.toolkitChecks, &Check::toJson)},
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
    else if (QFile::exists(platform::pythonIn(run.env)))
        console.say(Text::tr("To start using it: %1").arg(platform::activationCommand(run.env)));
    if (const QString kernel = kernelTitle(run.env); ok && !kernel.isEmpty())
        console.say(Text::tr("In Jupyter, choose the kernel “%1”.").arg(kernel));
    const int exitCode = !ok ? ExitFailed : (run.restartNeeded ? ExitRestart : ExitOk);
    if (report != nullptr)
        report->write(json, exitCode);
    console.result(json);
    return exitCode;
}

int runInstall(const Arguments& arguments, Console& console) {
    bundle::PcReport report(userPath(arguments.value("report")));
    try {
        Request request = arguments.request();
        request.bundle = userPath(arguments.value("from"));
        request.steps = arguments.list("only", allSteps());
        return carryOut(arguments.has("profile") ? request : bundle::startingRequest(request, request.bundle),
                        arguments, console, &report);
    } catch (const Error& error) {
        report.write({{"error", withoutPasswords(error).toJson()}}, error.exitCode);
        throw;
    }
}

} // namespace

int carryOut(const Request& request, const Arguments& arguments, Console& console, bundle::PcReport* report) {
    const auto catalog = arguments.catalog();
    const Task& task = console.task();
    const auto confirm = [&](const Proposal& proposal) { console.confirm(proposal, arguments.has("yes")); };
    Report run;
    engine::exclusively([&] {
        engine::checkFolder(request);
        task.status(Text::tr("Looking at this machine"));
        const Machine machine =
            probeMachine(*catalog, task, request.pythonPath.isEmpty() ? ProbeDepth::Everything : ProbeDepth::NoPythons);
        log::record("machine", machine.toJson());
        if (report != nullptr)
            report->setMachine(machine.toJson());
        const Proposal proposal = engine::plan(catalog, machine, request,
                                               request.needsIndexes() ? Reach::LiveIndexes : Reach::CatalogOnly, task);
        log::record("plan", proposal.plan.toJson());
        engine::checkFeasible(proposal);
        confirm(proposal);
        run = engine::apply(proposal, confirm, task);
    });
    return finish(run, report, console);
}

Command installCommand() {
    const QList<Option> options{
        envOption(),      {"yes", {}, Text::tr("do not ask before changing anything, and accept NVIDIA's terms")},
        noVerifyOption(), {"only", "STEP[,STEP]", Text::tr("run just these steps")},
        fromOption(),     {"report", "DIR", Text::tr("also save the outcome there, named after this PC")}};
    return {"install", Text::tr("Install PyTorch, and verify it."), options + choiceOptions(), runInstall};
}

} // namespace ts::cli
