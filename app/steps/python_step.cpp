// Gets the base Python if need be, and makes the environment.
#include "platform/platform.h"
#include "probe/pythons.h"
#include "steps/conda/conda.h"
#include "steps/environment.h"
#include "steps/standalone.h"
#include "steps/step.h"
#include "steps/tools.h"

#include <QDir>

namespace ts {
namespace {

Python fetchPython(const Proposal& proposal, const Task& task) {
    const auto standalone = proposal.catalog->standalone(proposal.machine.os, proposal.plan.target.python);
    if (!standalone || proposal.plan.step("python").action == Action::Manual)
        throw Error("python-needed", Text::tr("No suitable Python is installed."), proposal.plan.step("python").reason);
    return obtainPython(*standalone, *proposal.catalog, proposal.request, task);
}

void makeVenv(const QString& env, const Python& base, Journal& journal, const Task& task) {
    // venv writes over these, but keeps links that are there, even to a Python that is gone.
    QStringList earlier{env + "/pyvenv.cfg", env + "/.gitignore"};
    const QDir scripts = QFileInfo(platform::pythonIn(env)).dir();
    for (const QFileInfo& file : scripts.entryInfoList(
             {"python", "python3", "python3.*", "python.exe", "pythonw.exe", "activate*", "deactivate.bat"},
             QDir::Files | QDir::System))
        earlier << file.filePath();
    if (base.path.startsWith(env + '/'))
        journal.preserve(earlier);
    else
        journal.setAside(earlier);
    journal.fill(env, {"bin", "include", "lib", "lib64", "Scripts", "pyvenv.cfg", ".gitignore"}, [&] {
        const Outcome outcome = run({.program = base.path,
                                     .arguments = {"-I", "-X", "utf8", "-m", "venv", "--without-pip", env},
                                     .logName = "venv"},
                                    task);
        if (!outcome.ok())
            throw toolFailure(outcome, Text::tr("The environment could not be made."));
    });
}

/// Set for an environment that keeps the Python that it has.
std::optional<Python> ownPython(const Proposal& proposal) {
    return proposal.existing ? proposal.existing->interpreter : std::nullopt;
}

class PythonStep : public Step {
public:
    QString id() const override { return "python"; }

    bool check(const Run& run, const Task& task) const override {
        const auto record = environment::readRecord(run.env());
        if (const auto own = ownPython(run.proposal))
            return run.proposal.plan.installed || !own->pip.isEmpty() || !run.proposal.request.condaChannel.isEmpty();
        return run.proposal.plan.basePython && record && !record->python.isNull() &&
               inspectPython(platform::pythonIn(run.env()), task).version.series() == run.proposal.plan.target.python;
    }

    void apply(Run& state, const Task& task) const override {
        Proposal& proposal = state.proposal;
        if (ownPython(proposal)) {
            // A portable Python has no pip, so it borrows that of a Python of its series.
            proposal.machine.pythons.prepend(fetchPython(proposal, task));
            replan(proposal, task);
            return;
        }
        environment::checkTarget(proposal.request);
        if (proposal.request.usesConda())
            return conda::makeEnvironment(state, task);
        while (!proposal.plan.basePython) {
            const bool askAgain = proposal.needsPipToAsk();
            const Python python = fetchPython(proposal, task);
            proposal.machine.pythons.prepend(python);
            proposal.plan.basePython = python;
            if (askAgain)
                replan(proposal, task);
        }
        const Python base = *proposal.plan.basePython;
        task.status(Text::tr("Making the environment"));
        // The record comes first: from here on the folder is ours, and a killed run can be finished.
        Installed record = environment::readRecord(state.env()).value_or(Installed());
        environment::writeRecord(state.env(), record, *state.journal);
        const auto lock = environment::lock(state.env(), *state.journal);
        makeVenv(state.env(), base, *state.journal, task);
        record.python = base.version;
        environment::writeRecord(state.env(), record, *state.journal);
    }
};

} // namespace

std::unique_ptr<Step> pythonStep() {
    return std::make_unique<PythonStep>();
}

} // namespace ts
