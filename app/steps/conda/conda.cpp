#include "steps/conda/conda.h"

#include "plan/conda_builds.h"
#include "probe/pythons.h"
#include "steps/conda/listing.h"
#include "steps/conda/prefix.h"
#include "steps/conda/program.h"
#include "steps/conda/transaction.h"
#include "steps/existing.h"
#include "steps/torch_change.h"
#include "support/files.h"

#include <QDir>

namespace ts::conda {
namespace {

/// conda would add the line itself, and undo would not know of it.
void enlist(const QString& env, Journal& journal) {
    const QString list = QDir::home().filePath(".conda/environments.txt");
    if (decodeText(readFile(list)).split('\n').contains(nativePath(env)))
        return;
    journal.makeFolder(QFileInfo(list).path());
    journal.appendLine(list, nativePath(env));
}

Transaction pythonFor(const Proposal& proposal, const Task& task) {
    const Request& request = proposal.request;
    const Version& series = proposal.plan.target.python;
    if (request.offline)
        return takeFiles(proposal, filesBesideTorch(request.fileFolders, series), task);
    QStringList specs{"python=" + series.str(), "pip"};
    if (!request.python.isEmpty())
        specs.first() = "python " + series.str() + ".*," + request.python.condaText();
    return solveAndFetch(proposal, "conda-forge", specs, false, task);
}

Transaction torchFromFiles(const Proposal& proposal, const Task& task) {
    QList<CondaPackage> files = filesBesideTorch(proposal.request.fileFolders, proposal.plan.target.python);
    const QList<CondaPackage> present = records(proposal.request.envDir);
    files.removeIf([&](const CondaPackage& file) {
        return file.name == "python" || std::ranges::find(present, file.stem(), &CondaPackage::stem) != present.end();
    });
    return takeFiles(proposal, files + proposal.plan.condaPackages, task);
}

Transaction torchFromChannel(const Proposal& proposal, const Task& task) {
    QStringList specs = condaSpecs(proposal.plan, proposal.request, *proposal.catalog);
    const QList<CondaPackage> present = records(proposal.request.envDir);
    const auto has = [&](const CondaPackage& wanted) {
        return std::ranges::any_of(present, [&](const CondaPackage& record) {
            return record.name == wanted.name && record.version == wanted.version &&
                   record.backend() == wanted.backend();
        });
    };
    // The solver would find nothing to do about files that are damaged.
    const bool again = proposal.existing && !proposal.existing->unfit.isEmpty() &&
                       std::ranges::all_of(proposal.plan.condaPackages, has);
    if (again) {
        specs.removeIf([](const QString& spec) { return !spec.contains("torch"); });
        if (std::ranges::find(present, "libtorch", &CondaPackage::name) != present.end())
            specs << "libtorch";
    }
    return solveAndFetch(proposal, proposal.request.condaChannel, specs, again, task);
}

} // namespace

void confirmPlan(Proposal& proposal, const Task& task) {
    obtainProgram(proposal, task);
    if (!proposal.request.condaChannel.isEmpty() && proposal.plan.condaPackages.isEmpty() && !proposal.sources)
        replan(proposal, task);
}

void makeEnvironment(Run& run, const Task& task) {
    Proposal& proposal = run.proposal;
    confirmPlan(proposal, task);
    const QString env = run.env();
    // The record comes first: from here on the folder is ours, and a killed run can be finished.
    Installed record = environment::readRecord(env).value_or(Installed());
    record.conda = programAtHand();
    environment::writeRecord(env, record, *run.journal);
    {
        const auto lock = environment::lock(env, *run.journal);
        // With this file it is an empty environment to install into. "create" would delete the folder, or refuse it.
        if (const QString history = env + "/conda-meta/history"; !QFile::exists(history))
            run.journal->writeFile(history, {});
        enlist(env, *run.journal);
        carryOut(pythonFor(proposal, task), env, *run.journal, task);
    }
    const Python python = inspectPython(platform::pythonIn(env), task);
    if (!python.problem.isEmpty() && python.problem != "no-venv") {
        const QStringList missing = missingDependencies(env);
        throw Error("bad-python",
                    Text::tr("The Python at %1 cannot be used.").arg(nativePath(python.path)) + python.problemText(),
                    missing.isEmpty() ? Text::tr("Check that a virus scanner is not blocking it, then try again.")
                                      : Text::tr("These conda packages are needed too: %1").arg(missing.join(", ")));
    }
    record.python = python.version;
    environment::writeRecord(env, record, *run.journal);
    const bool askAgain = proposal.needsPipToAsk();
    proposal.machine.pythons.prepend(python);
    proposal.plan.basePython = python;
    if (askAgain)
        replan(proposal, task);
}

void installTorch(Run& run, const Task& task) {
    const Proposal& proposal = run.proposal;
    Installed record = recordToChange(run);
    const bool fromFiles = proposal.request.condaChannel == condaFiles;
    const Transaction transaction = fromFiles ? torchFromFiles(proposal, task) : torchFromChannel(proposal, task);
    const auto lock = beginChange(run, record);
    if (const auto busy = whyBusy(run.env(), proposal.announced))
        throw Error(*busy);
    record.torch = {};
    record.lock.removeIf([&](const LockedWheel& wheel) {
        const QString name = WheelName::parse(wheel.fileName).value_or(WheelName()).package;
        return std::ranges::find(transaction.incoming, name, &CondaPackage::wheelName) != transaction.incoming.end();
    });
    environment::writeRecord(run.env(), record, *run.journal);
    carryOut(transaction, run.env(), *run.journal, task);
    if (const QStringList missing = fromFiles ? missingDependencies(run.env()) : QStringList(); !missing.isEmpty())
        task.warn(Text::tr("These conda packages are needed too: %1").arg(missing.join(", ")));
    record.condaChannel = proposal.request.condaChannel;
    endChange(run, record);
}

} // namespace ts::conda
