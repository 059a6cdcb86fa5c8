#include "steps/verify.h"

#include "plan/explain.h"
#include "platform/platform.h"
#include "steps/environment.h"
#include "steps/step.h"
#include "steps/verify_results.h"
#include "support/files.h"
#include "support/log.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ts {
namespace {

Expectation expectationFor(const Machine& machine, const Catalog& catalog, const std::optional<Installed>& record) {
    Expectation expectation{machine};
    const PlanInput input{machine, {}, catalog};
    Plan plan;
    try {
        plan = makePlan(input);
    } catch (const Error&) {
        plan.gpus = machine.gpus; // a system that we cannot plan for may still have a working PyTorch
    }
    for (const Device& gpu : plan.gpus + plan.leftOut) {
        const bool unplanned = std::ranges::find(plan.gpus, gpu.name, &Device::name) == plan.gpus.end();
        const bool passedOver =
            record ? plan.gpus.isEmpty() || record->leftOut.contains(gpu.capability.str()) : unplanned;
        (passedOver ? expectation.passedOver : expectation.gpus) << gpu;
    }
    if (!plan.steps.isEmpty() && plan.step("driver").action == Action::Manual)
        expectation.driverAdvice = plan.step("driver").reason;
    if (expectation.gpus.isEmpty())
        expectation.whyCpu = whyCpu(Situation(input));
    return expectation;
}

Check checkFiles(const QString& env, const Installed& record) {
    static const QRegularExpression ofTorch("^(torch|torchvision|torchaudio|numpy|nvidia-.*)$");
    QStringList neverThere;
    for (const LockedWheel& wheel : record.lock)
        neverThere << wheel.neverThere;
    QStringList damaged;
    const auto packages = environment::packages(env);
    for (const auto& [name, package] : packages.asKeyValueRange()) {
        if (name.contains(ofTorch))
            damaged << environment::survey(package).missing;
    }
    damaged.removeIf([&](const QString& file) { return neverThere.contains(file); });
    if (damaged.isEmpty())
        return {"files", true, Text::tr("No module or library is missing.")};
    const Text first = Text::tr("%1 is missing or damaged.").arg(nativePath(damaged.first()));
    return {"files", false, damaged.size() == 1 ? first : first + Text::tr("So are %1 more.").arg(damaged.size() - 1)};
}

Verification verify(const QString& python, const char* isolation, const QString& env,
                    const std::optional<Installed>& record, const Machine& machine, const Catalog& catalog,
                    const Task& task) {
    const Expectation expectation = expectationFor(machine, catalog, record);
    task.status(Text::tr("Checking: %1").arg(Check{"files"}.title()));
    const Check files = checkFiles(env, record.value_or(Installed()));

    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error::cannotWrite(QDir::tempPath(), folder.errorString());
    writeScratchFile(folder.filePath("verify.py"), readFile(":/scripts/verify.py"));
    Command command{python,
                    {isolation, "-u", "-X", "utf8", "-X", "faulthandler", folder.filePath("verify.py")},
                    "verify",
                    std::chrono::minutes(10)};
    for (const Device& gpu : expectation.passedOver)
        command.arguments << gpu.capability.str();
    command.onLine = [&](const QString& line) {
        const QJsonObject event = Outcome{.output = line}.records().value(0);
        if (event.contains("begin"))
            task.status(Text::tr("Checking: %1")
                            .arg(Check{.id = event["begin"].toString(), .device = event["device"].toString()}.title()));
    };
    Verification verification = interpret(files, run(command, task), expectation);
    verification.interpreter = python;
    log::record("verification", verification.toJson());
    log::info("Verification: " + verification.summary.english());
    return verification;
}

void checkExists(const QString& env) {
    if (!QFile::exists(platform::pythonIn(env)) && !environment::readRecord(env)) {
        throw Error::usage(
            "no-environment", Text::tr("There is no Python environment in %1.").arg(nativePath(env)),
            Text::tr("Name the environment's folder with --env, or make one with “torchsetup install”."));
    }
}

class VerifyStep : public Step {
public:
    QString id() const override { return "verify"; }
    bool check(const Run& /*run*/, const Task& /*task*/) const override { return false; }
    void apply(Run& run, const Task& task) const override {
        const Proposal& proposal = run.proposal;
        checkExists(run.env());
        auto record = environment::readRecord(run.env());
        // A build that was there already has no record of the cards that this plan does without.
        if (proposal.plan.installed && !proposal.plan.leftOut.isEmpty()) {
            Installed chosen = record.value_or(Installed());
            for (const Device& gpu : proposal.plan.leftOut)
                chosen.leftOut << gpu.capability.str();
            record = chosen;
        }
        run.verification =
            verify(platform::pythonIn(run.env()), "-I", run.env(), record, proposal.machine, *proposal.catalog, task);
    }
};

} // namespace

Verification verifyEnvironment(const QString& env, const Machine& machine, const Catalog& catalog, const Task& task) {
    checkExists(env);
    return verify(platform::pythonIn(env), "-I", env, environment::readRecord(env), machine, catalog, task);
}

Verification verifyInterpreter(const QString& python, const QString& env, const Machine& machine,
                               const Catalog& catalog, const Task& task) {
    return verify(python, "-E", env, environment::readRecord(env), machine, catalog, task);
}

std::unique_ptr<Step> verifyStep() {
    return std::make_unique<VerifyStep>();
}

} // namespace ts
