#pragma once
// The target folder, and what is installed in it.

#include "journal/journal.h"
#include "model/installed.h"
#include "model/request.h"
#include "platform/platform.h"

#include <optional>

namespace ts::environment {

/// `Plain` is a Python of its own, such as a portable python_embeded. Those that a Linux system manages are `None`.
enum class Kind { None, Venv, Conda, Plain };
Kind kindOf(const QString& env);

/// Throws a usage Error unless the folder is new, empty, ours or a Python environment, and can be written.
/// Changes nothing.
void checkTarget(const QString& env);
/// The same, but somebody else's environment passes only with `useExisting`.
void checkTarget(const Request& request);

bool isOurs(const QString& env);
/// Nothing for a folder that we have not installed into.
std::optional<Installed> readRecord(const QString& env);
void writeRecord(const QString& env, const Installed& record, Journal& journal);
/// Held while the environment changes, against a copy of TorchSetup with another home.
std::unique_ptr<platform::FileLock> lock(const QString& env, Journal& journal);

inline QStringList torchFamily() {
    return {"torch", "torchvision", "torchaudio"};
}

struct Package {
    QString version;
    QString distInfo; ///< or its .egg-info
};
/// By normalised name.
QMap<QString, Package> packages(const QString& env);

/// The package's files, by conda's record if it came from conda, else by its own.
QStringList filesOf(const Package& package);
bool isFromConda(const Package& package);

/// A package's modules and libraries, as they are on disk.
struct Survey {
    QStringList missing; ///< relative to site-packages
    qint64 libraryBytes = 0;
    bool cut = false; ///< a library is shorter than its wheel said
};
Survey survey(const Package& package);
/// Whether the package is this wheel's, and still as it was when it was installed.
bool isAsInstalled(const Package& package, const LockedWheel& wheel);
/// Whether all that the record lists is there, whole and unchanged.
bool isIntact(const QString& env, const Installed& record);

} // namespace ts::environment
