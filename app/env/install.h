// Changing an environment of any kind. All functions work in the transaction that holds it, and throw Error.
#pragma once

#include "journal/transaction.h"
#include "resolve/proposal.h"
#include "tools/package_tool.h"

namespace ts {

/// Makes a venv on `base`, or a conda environment of the lock's packages. Gives the Python to resolve with.
Python createEnvironment(const Proposal& proposal, const Lock& lock, const Python& base, Transaction& transaction,
                         const Task& task);
/// Installs the lock's conda packages or, with `tool`, its wheels. What they replace is kept for undo.
void installPackages(const Proposal& proposal, const Lock& lock, PackageTool* tool, Transaction& transaction,
                     const Task& task);

/// Installs the lock's files that are the project's, builds its source packages, and records the project.
void installProject(const Proposal& proposal, const Lock& lock, PackageTool& tool, Transaction& transaction,
                    const Task& task);
/// Installs these wheels in place of any other versions of them.
void addWheels(const Proposal& proposal, const QList<LockedFile>& wheels, PackageTool& tool, Transaction& transaction,
               const Task& task);
void writeRecord(const QString& env, const EnvironmentRecord& record, Transaction& transaction);
/// The environment's record or, for the user's own whose PyTorch the plan keeps, its first one.
EnvironmentRecord recordFor(const Proposal& proposal);
/// Writes the file unless it holds these bytes already. With none, it goes.
void updateFile(const QString& path, const QByteArray& bytes, Transaction& transaction);
/// For `EnvironmentRecord::origins`, of a file that has been fetched.
PackageOrigin originOf(const LockedFile& file, const QString& version);
/// Tells pip, uv, Jupyter and the editors of the environment as it now is. `sent` has what each source has sent.
void settleEnvironment(const Proposal& proposal, const QHash<QString, qint64>& sent, Transaction& transaction,
                       const Task& task);

/// A Start-menu entry that opens a terminal in the environment.
void addShortcut(const QString& env, Transaction& transaction, const Task& task);

// The kinds of environment behind those.
void makeVenv(const QString& env, const Python& base, Transaction& transaction, const Task& task);
Python makeCondaEnvironment(const Proposal& proposal, const Lock& lock, Transaction& transaction, const Task& task);
void linkCondaPackages(const Proposal& proposal, const Lock& lock, Transaction& transaction, const Task& task);
/// The conda packages that those in the environment need, and that it lacks. Empty when there are none.
Text missingCondaPackages(const QString& env);

// ---- package_files.cpp: which files of an environment belong to which package.
/// Takes the packages out of the environment, so that undo can put them back. A file that a package which stays
/// lists too is left where it is.
void setPackagesAside(const QString& env, const QStringList& packages, Transaction& transaction);
/// The same for any files of the environment. Folders that this empties go too: Python would import them.
void setFilesAside(const QString& env, const QStringList& files, Transaction& transaction);

} // namespace ts
