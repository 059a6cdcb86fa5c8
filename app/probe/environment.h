// Reads an environment and its packages from the disk.
#pragma once

#include "model/conda_package.h"
#include "model/environment.h"
#include "model/task.h"

namespace ts {

Environment::Kind environmentKind(const QString& folder);
/// Starts no program. Throws a usage Error for a record of a newer format.
Environment readEnvironment(const QString& folder);
/// Its record alone, with the same Error.
std::optional<EnvironmentRecord> readRecord(const QString& folder);
/// Its Python's version, without starting it; null where no file tells.
Version pythonByFiles(const Environment& env);
/// Starts the interpreter, and reads the packages that it would import, those of "pip install --user" too.
Environment inspectEnvironment(const QString& python, const Task& task);

/// A package's modules and libraries, as they are on disk.
struct Survey {
    QStringList missing; ///< relative to site-packages
    qint64 libraryBytes = 0;
    QStringList resized; ///< the libraries whose size is not the one that their wheel said
    bool cut = false;    ///< one of those is shorter
};
Survey survey(const InstalledPackage& package);
/// Whether the package is this wheel's, and still as it was when it was installed.
bool isAsInstalled(const InstalledPackage& package, const RecordedWheel& wheel);
/// Whether files of the package are missing or cut short, or a killed run was at work on it.
bool isDamaged(const Environment& env, const QString& name);
/// The package's files, by conda's record if it came from conda, else by its own.
QStringList filesOf(const InstalledPackage& package);
bool isFromConda(const InstalledPackage& package);
/// The headers of its METADATA or PKG-INFO file.
QString metadataOf(const InstalledPackage& package);

/// conda's own records, in the environment's conda-meta.
QList<CondaPackage> condaRecords(const QString& env);
QList<CondaPackage> condaPackagesIn(const QString& folder, const QStringList& patterns);
QStringList filesOf(const CondaPackage& record);

} // namespace ts
