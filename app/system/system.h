// What lies outside any environment: NVIDIA's driver, Toolkit and cuDNN, their variables, Microsoft's runtime, and
// the compilers.
#pragma once

#include "journal/transaction.h"
#include "model/report.h"
#include "plan/compilers.h"
#include "resolve/proposal.h"

namespace ts {

/// The machine as it will be once the driver that the user gave is installed. Throws a usage Error for a file that
/// will not do. `here` is false for another PC, of which only the machine file is known.
Machine withUsersDriver(Machine machine, const Request& request, bool here);
/// Adds NVIDIA's steps to a plan that has its build. Uses no network. Throws a usage Error.
void planSystem(Proposal& proposal, bool here, const Task& task);
/// Throws a usage Error when the chosen steps cannot be carried out without the others. Gives the space they need.
QList<std::pair<QString, qint64>> checkSystemSteps(const Proposal& proposal);

/// What the steps of one run share.
struct SystemWork {
    const Proposal& proposal;
    const Lock& lock;
    const QString& run;
    Transaction* transaction; ///< set when the plan has a Toolkit
    Report& report;
};

struct SystemStep {
    QString id;
    /// Adds the files that it needs.
    void (*resolve)(Lock&, const Proposal&, const Task&);
    void (*apply)(const SystemWork&, const Task&);
    /// Null where the plan alone says whether the step has something to do. `python` is the environment's base.
    bool (*isDue)(const Proposal&, const Python& python) = nullptr;
};
/// Null for a step that is not the system's.
const SystemStep* systemStep(const QString& id);

/// The same choices without NVIDIA's site, after that has failed the step. Nothing where the user has named the way.
std::optional<NvidiaRequest> withoutNvidiasSite(const Proposal& proposal, const QString& step);

/// The compilers that go with the plan's torch and Toolkit.
CompilerRange hostCompilerRange(const Proposal& proposal);
/// Where that environment's own g++ of this version is, once it has one.
QString condaGccIn(const QString& env, const Version& version);
// These three throw Error.
HostCompiler installCondaGcc(const Proposal& proposal, const Version& version, Transaction& transaction,
                             const Task& task);
HostCompiler installBuildTools(const SystemWork& work, const Version& toolset, const Task& task);
/// INCLUDE, LIB, and the folders for PATH, as Visual Studio's own script gives them.
QMap<QString, QString> toolsetVariables(const HostCompiler& compiler, const Task& task);
/// A wheel holds libcudart.so.13, and the linker looks for libcudart.so. Puts such links into `links`.
void linkForTheLinker(const QString& libraries, const QString& links);

/// Checks the Toolkit, if the run has one, and adds the results to its verification.
void checkNvidiaTools(Report& report, const Task& task);
/// For a silent install of the chosen components, without the driver. Empty when no installer is planned.
QStringList toolkitInstallerArguments(const Proposal& proposal);

} // namespace ts
