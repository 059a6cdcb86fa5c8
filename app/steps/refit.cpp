#include "steps/refit.h"

#include "fetch/wheel_metadata.h"
#include "model/json.h"
#include "steps/existing.h"
#include "steps/tools.h"
#include "support/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace ts {
namespace {

using environment::Package;
using Packages = QMap<QString, Package>;

QMap<QString, Version> familyOf(const Plan& plan) {
    return {{"torch", plan.build.torch}, {"torchvision", plan.torchvision}, {"torchaudio", plan.torchaudio}};
}

QJsonObject askPython(const QJsonObject& request, const Python& python, const Task& task) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error::cannotWrite(QDir::tempPath(), folder.errorString());
    writeJson(folder.filePath("request.json"), request);
    writeFile(folder.filePath("fit_packages.py"), readFile(":/scripts/fit_packages.py"));
    const Outcome outcome =
        run({.program = python.path,
             .arguments = {"-I", "-B", folder.filePath("fit_packages.py"), QFileInfo(python.pip).path()},
             .logName = "fit-packages",
             .timeout = std::chrono::minutes(5),
             .inputFile = folder.filePath("request.json")},
            task);
    if (!outcome.ok() || outcome.records().isEmpty())
        throw toolFailure(outcome, Text::tr("The environment's packages could not be read."));
    return outcome.records().first();
}

QList<std::pair<QString, QString>> pairsOf(const QJsonValue& list) {
    QList<std::pair<QString, QString>> pairs;
    for (const QJsonValue pair : list.toArray())
        pairs.append({pair[0].toString(), pair[1].toString()});
    return pairs;
}

/// The user's own programs may have come to rely on the others.
bool isTiedToTorch(const QString& name) {
    return name.startsWith("torch") || name.startsWith("nvidia-") || name.startsWith("cuda-") || name == "triton";
}

/// Before an index has named the files: the packages that are not the plan's, with the versions that they get.
QMap<QString, QString> familyChanges(const Plan& plan, const Installed& installed) {
    const QMap<QString, Version> present{
        {"torch", installed.torch}, {"torchvision", installed.torchvision}, {"torchaudio", installed.torchaudio}};
    const QMap<QString, Version> planned = familyOf(plan);
    QMap<QString, QString> changes;
    for (const auto& [name, version] : planned.asKeyValueRange()) {
        if (!plan.installed && !version.isNull() &&
            (version != present[name] || plan.build.backend != installed.backend || installed.unfit.contains(name)))
            changes[name] = version.str() + '+' + plan.build.backend.tag();
    }
    return changes;
}

QList<Text> describe(const Refit& refit, const QMap<QString, QString>& family, const Packages& present) {
    QList<Text> lines;
    QStringList added;
    QStringList again = refit.damaged;
    for (const auto& [name, version] : family.asKeyValueRange()) {
        if (!present.contains(name))
            added << name + ' ' + version;
        else if (present[name].version == version)
            again << name;
        else
            lines << Text::tr("%1 %2 is replaced with %3.").arg(name, present[name].version, version);
    }
    for (auto [name, requirements] : QMap(refit.needs).asKeyValueRange()) {
        requirements.removeIf([&name = name](const QString& text) { return text == name; });
        if (present.contains(name) && !requirements.isEmpty())
            lines << Text::tr("%1 %2 is replaced, since this PyTorch needs %3.")
                         .arg(name, present[name].version, requirements.join(", "));
        else
            added << name;
    }
    if (!again.isEmpty())
        lines << Text::tr("These are installed again: %1").arg(again.join(", "));
    if (!added.isEmpty())
        lines << Text::tr("These are added, with what they need: %1").arg(added.join(", "));
    if (!refit.orphans.isEmpty())
        lines << Text::tr("These belong to the earlier PyTorch, and go unless the new one needs them: %1")
                     .arg(refit.orphans.join(", "));
    for (const auto& [name, requirement] : refit.upset)
        lines << Text::tr("Your %1 asks for %2, so it may need an update afterwards.").arg(name, requirement);
    return lines;
}

} // namespace

QStringList Refit::packages() const {
    QStringList names = needs.keys() + damaged + orphans;
    for (const Wheel& wheel : wheels)
        names << wheel.name.package;
    return names;
}

QList<Wheel> wheelsToPutIn(const Proposal& proposal) {
    const Installed installed = proposal.existing.value_or(Installed());
    const Packages present = environment::packages(proposal.request.envDir);
    QList<Wheel> wheels = proposal.plan.wheels;
    // Wheels of the companions do not load beside conda's torch.
    if (proposal.plan.build.backend != installed.backend || environment::isFromConda(present.value("torch")))
        return wheels;
    wheels.removeIf([&](const Wheel& wheel) {
        const QString& name = wheel.name.package;
        return present.value(name).version == wheel.name.fullVersion && !installed.unfit.contains(name);
    });
    return wheels;
}

Refit planRefit(const Proposal& proposal, const QList<Wheel>& wheels, const QMap<QString, QByteArray>& metadata,
                const Python& python, const Task& task) {
    task.status(Text::tr("Looking at the environment's packages"));
    const QString& env = proposal.request.envDir;
    const Installed record = environment::readRecord(env).value_or(Installed{.adopted = true});
    const Packages present = environment::packages(env);
    QJsonObject installed;
    QJsonObject incoming;
    QStringList trusted;
    for (const auto& [name, package] : present.asKeyValueRange())
        installed[name] = package.distInfo;
    for (const auto& [name, text] : metadata.asKeyValueRange())
        incoming[name] = QString::fromUtf8(text);
    QStringList wanted = record.adopted ? QStringList{"numpy"} : QStringList{"numpy", "pip"};
    wanted << proposal.plan.undeclared();
    const QMap<QString, Version> family = familyOf(proposal.plan);
    for (const auto& [name, version] : family.asKeyValueRange()) {
        if (!version.isNull() || (present.contains(name) && !proposal.request.wants(name)))
            wanted << name;
        if (environment::isFromConda(present.value(name)))
            trusted << name;
    }
    const QJsonObject answer = askPython({{"installed", installed},
                                          {"incoming", incoming},
                                          {"family", QJsonArray::fromStringList(family.keys())},
                                          {"trusted", QJsonArray::fromStringList(trusted)},
                                          {"wanted", QJsonArray::fromStringList(wanted)},
                                          {"pins", QJsonArray::fromStringList(proposal.plan.pins)}},
                                         python, task);

    Refit refit{.wheels = wheels, .bounds = pairsOf(answer["bounds"]), .upset = pairsOf(answer["upset"])};
    for (const QString& name : answer["needs"].toObject().keys())
        refit.needs[name] = json::strings(answer["needs"][name]);
    for (const QString& name : answer["versions"].toObject().keys())
        refit.versions[name] = answer["versions"][name].toString();
    for (const QString& name : json::strings(answer["kept"]))
        (isDamaged(name, present[name], record) ? refit.damaged : refit.kept) << name;
    if (metadata.contains("torch"))
        refit.orphans = json::strings(answer["orphans"]);
    refit.orphans.removeIf(std::not_fn(isTiedToTorch));
    return refit;
}

void announceRefit(Proposal& proposal, const Task& task) {
    Plan& plan = proposal.plan;
    const QString& env = proposal.request.envDir;
    const Installed installed = proposal.existing.value_or(Installed());
    if (plan.installed && !installed.fromDisk)
        return;
    QList<Wheel> wheels = plan.installed ? QList<Wheel>() : wheelsToPutIn(proposal);
    QMap<QString, QString> family = plan.wheels.isEmpty() ? familyChanges(plan, installed) : QMap<QString, QString>();
    QMap<QString, QByteArray> metadata;
    for (Wheel& wheel : wheels) {
        family[wheel.name.package] = wheel.name.fullVersion;
        if (const QByteArray text = readWheelMetadata(wheel, task); !text.isEmpty())
            metadata[wheel.name.package] = text;
    }
    const bool canTell = plan.basePython && !plan.basePython->pip.isEmpty() && metadata.size() == family.size();
    const Refit refit = canTell ? planRefit(proposal, wheels, metadata, *plan.basePython, task) : Refit();
    QList<Text> lines = describe(refit, family, environment::packages(env));
    if (!canTell && !family.isEmpty())
        lines << Text::tr("The packages that these need are added, or replaced where they do not fit.");
    if (const QString file = closedPathFile(env); !file.isEmpty())
        lines << Text::tr("%1 gains the line “import site”, without which this Python sees no packages.")
                     .arg(QFileInfo(file).fileName());
    if (lines.isEmpty() && plan.installed)
        return;

    PlanStep& step = *std::ranges::find(plan.steps, "torch", &PlanStep::id);
    if (plan.installed) {
        plan.installed = false;
        plan.wheels.clear();
        step.action = Action::Install;
    }
    if (!family.contains("torch"))
        plan.summary = Text::tr("Keep PyTorch %1, and put the packages around it right.").arg(plan.build.name());
    step.reason = step.reason + Text::tr("Your other packages stay, and if this fails the earlier ones are put back.");
    for (const Text& line : lines)
        plan.warn(line);
    proposal.announced = family.keys() + refit.packages();
}

} // namespace ts
