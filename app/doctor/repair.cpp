#include "doctor/repair.h"

#include "doctor/stored_path.h"
#include "journal/tree.h"
#include "platform/loading.h"
#include "platform/variables.h"
#include "steps/environment.h"
#include "steps/runner.h"
#include "support/files.h"
#include "support/log.h"

#include <QDir>

namespace ts::doctor {
namespace {

using Kind = Remedy::Kind;

/// "my_torch.py", or the first numbered name that is free.
QString freeName(const QString& path) {
    const QFileInfo file(path);
    QString name = file.path() + "/my_" + file.fileName();
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = file.path() + "/my_" + file.baseName() + QString::number(number) + ".py";
    return name;
}

/// Empty for a remedy that is an install.
Text describe(const Remedy& remedy) {
    const QString shown = nativePath(remedy.subject);
    switch (remedy.kind) {
    case Kind::SetAside:
        return Text::tr("Clear away %1.").arg(shown);
    case Kind::Rename:
        return Text::tr("Rename %1 to %2.").arg(shown, QFileInfo(freeName(remedy.subject)).fileName());
    case Kind::UnsetVariable:
        return Text::tr("Remove the variable %1.").arg(remedy.subject);
    case Kind::LeavePath:
        return Text::tr("Take %1 off %2.").arg(shown, QString("PATH"));
    default:
        return {};
    }
}

void clearAway(const QString& folder, Journal& journal) {
    QStringList files;
    for (const QString& name : journal::scan(folder).files.keys())
        files << folder + '/' + name;
    journal.setAside(files);
    QDir(folder).removeRecursively();
}

/// This program's own variables change too, so that the examination afterwards sees what a new window will.
void apply(const Remedy& remedy, Journal& journal) {
    using Scope = StoredVariable::Scope;
    if (remedy.kind == Kind::SetAside) {
        clearAway(remedy.subject, journal);
    } else if (remedy.kind == Kind::Rename) {
        QFile file(remedy.subject);
        if (!file.open(QIODevice::ReadOnly))
            throw Error::cannotWrite(remedy.subject, file.errorString());
        journal.writeFile(freeName(remedy.subject), file.readAll());
        file.close();
        journal.setAside({remedy.subject});
    } else if (remedy.kind == Kind::UnsetVariable) {
        journal.setVariable({.name = remedy.subject, .scope = Scope::User});
        if (platform::isAdministrator())
            journal.setVariable({.name = remedy.subject, .scope = Scope::Machine});
        qunsetenv(remedy.subject.toLatin1());
    } else {
        for (const VariableChange& change : changesToLeave(remedy.subject))
            journal.setVariable(change);
        platform::setOwnVariable("PATH", withoutFolder(qEnvironmentVariable("PATH"), remedy.subject));
    }
}

Request requestFor(const Environment& env, const QList<Kind>& kinds, const Request& sources) {
    Request request{.envDir = env.folder,
                    .indexUrl = sources.indexUrl,
                    .torchIndexUrl = sources.torchIndexUrl,
                    .mirror = sources.mirror,
                    .findLinks = sources.findLinks,
                    .useExisting = true,
                    .fileFolders = sources.fileFolders,
                    .offline = sources.offline};
    for (const char* name : {"torch", "torchvision", "torchaudio"}) {
        if (env.torch().isPresent() && env.packages.value(name).isPresent())
            request.packages << name;
    }
    if (kinds.contains(Kind::OtherBuild))
        return request;
    const Version release = env.torch().release();
    request.backend = Backend(env.variant());
    request.pin("torch") =
        VersionSpec(kinds.contains(Kind::NewerRelease) ? '>' + release.str() + ",==" + release.series().str() + ".*"
                                                       : "==" + release.str());
    return request;
}

/// Another build is as near to the user's release as the machine allows, since their programs are written for it.
Proposal proposeFor(const Environment& env, const Request& request, Reach reach, const Machine& machine,
                    const std::shared_ptr<const Catalog>& catalog, const Task& task) {
    if (request.pin("torch").isEmpty() && env.torch().isPresent()) {
        try {
            Request same = request;
            same.requirements["torch"] = VersionSpec("==" + env.torch().release().str());
            Proposal proposal = propose(catalog, machine, same, reach, task);
            if (!proposal.sourceProblem && !proposal.plan.gpus.isEmpty() &&
                proposal.plan.step("driver").action == Action::Keep)
                return proposal;
        } catch (const Error& error) {
            log::info("The same release will not do: " + error.message.english());
        }
    }
    return propose(catalog, machine, request, reach, task);
}

/// What we installed from a conda channel is mended from there, and with wheels only where that channel cannot.
Proposal proposeFromItsSource(const Environment& env, const Request& request, Reach reach, const Machine& machine,
                              const std::shared_ptr<const Catalog>& catalog, const Task& task) {
    Request viaConda = request;
    viaConda.condaChannel = environment::readRecord(env.folder).value_or(Installed()).condaChannel;
    if (!viaConda.condaChannel.isEmpty() && viaConda.condaChannel != condaFiles && !request.offline) {
        try {
            if (Proposal proposal = proposeFor(env, viaConda, reach, machine, catalog, task); !proposal.sourceProblem)
                return proposal;
        } catch (const Error& error) {
            log::info("Its channel will not do: " + error.message.english());
        }
    }
    return proposeFor(env, request, reach, machine, catalog, task);
}

Text describe(const Repair::Install& install) {
    const Plan& plan = install.proposal.plan;
    if (!install.steps.contains("torch"))
        return Text::tr("Install Microsoft's Visual C++ runtime. Windows asks for permission.");
    QStringList set{"torch " + plan.build.name()};
    if (!plan.torchvision.isNull())
        set << "torchvision " + plan.torchvision.str();
    if (!plan.torchaudio.isNull())
        set << "torchaudio " + plan.torchaudio.str();
    return Text::tr("Bring %1 to %2. Only what is missing, damaged or does not fit is replaced, and the download is at "
                    "most about %3.")
        .arg(nativePath(install.proposal.request.envDir), (set + plan.pins).join(", "),
             formatBytes(plan.downloadBytes));
}

} // namespace

Repair planRepair(const Diagnosis& diagnosis, const std::shared_ptr<const Catalog>& catalog, const Request& sources,
                  const Task& task) {
    Repair repair;
    QMap<QString, QList<Kind>> installs;
    for (const Fault& fault : diagnosis.faults) {
        const Text change = describe(fault.remedy);
        if (fault.isAutomatic() && change.isEmpty()) {
            installs[fault.python] << fault.remedy.kind;
        } else if (fault.isAutomatic() && !repair.remedies.contains(fault.remedy)) {
            repair.remedies << fault.remedy;
            repair.changes << change;
        }
    }
    for (const Examined& one : diagnosis.environments) {
        const QList<Kind> kinds = installs.value(one.env.python);
        if (kinds.isEmpty() || !diagnosis.machine)
            continue;
        const bool packages = kinds.count(Kind::Runtime) < kinds.size();
        const QStringList steps =
            packages ? QStringList{"python", "runtime", "torch", "verify"} : QStringList{"runtime"};
        try {
            const Repair::Install install{proposeFromItsSource(one.env, requestFor(one.env, kinds, sources),
                                                               packages ? Reach::LiveIndexes : Reach::CatalogOnly,
                                                               *diagnosis.machine, catalog, task),
                                          steps};
            if (packages)
                checkFeasible(install.proposal, steps);
            repair.installs << install;
            repair.changes << describe(install);
        } catch (const Error& error) {
            repair.obstacles << error;
            repair.obstacles.last().message =
                Text::tr("%1 cannot be repaired.").arg(nativePath(one.env.folder)) + error.message;
        }
    }
    return repair;
}

bool runRepair(const Repair& repair, const Task& task) {
    if (!repair.remedies.isEmpty()) {
        Journal journal;
        for (const Remedy& remedy : repair.remedies) {
            task.throwIfCancelled();
            task.status(describe(remedy));
            log::info("Repair: " + describe(remedy).english());
            apply(remedy, journal);
        }
        if (std::ranges::any_of(repair.remedies, [](const Remedy& remedy) {
                return remedy.kind == Kind::UnsetVariable || remedy.kind == Kind::LeavePath;
            })) {
            platform::announceVariables();
            task.warn(
                Text::tr("Windows that are open keep their old variables. Open the terminal or the editor again."));
        }
        // An install goes on with a journal that is left open, so one undo takes back both.
        if (repair.installs.isEmpty())
            journal.finish();
    }
    bool restart = false;
    for (const Repair::Install& planned : repair.installs) {
        const Run run = install(planned.proposal, planned.steps, task);
        restart |= run.restartNeeded;
        if (run.verification && !run.verification->ok)
            task.warn(run.verification->summary);
    }
    return restart;
}

Faults cured(const Diagnosis& before, const Diagnosis& after) {
    Faults faults = before.faults;
    faults.removeIf([&](const Fault& old) {
        return !old.isAutomatic() || std::ranges::any_of(after.faults, [&](const Fault& left) {
            return left.cause == old.cause && left.python == old.python;
        });
    });
    return faults;
}

} // namespace ts::doctor
