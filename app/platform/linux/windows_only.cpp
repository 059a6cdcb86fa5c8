// What only Windows has. On Linux, system software comes from the distribution, so no vendor's installer is trusted
// or run, and variables are set by the shell's own files.
#include "platform/platform.h"
#include "platform/variables.h"

namespace ts::platform {

std::optional<QString> trustedPublisher(const QString& /*file*/) {
    return std::nullopt;
}

std::optional<int> runElevated(const QString& /*program*/, const QStringList& /*arguments*/, const Task& /*task*/) {
    return std::nullopt;
}

QString asciiFolderFor(const QString& /*folder*/) {
    return {};
}

bool isOwnFolder(const QString& /*folder*/) {
    return false;
}

bool makeOwnFolder(const QString& /*folder*/) {
    return false;
}

bool startAfterRestart(const QString& /*flag*/) {
    return false;
}

QMap<QString, StoredVariable> storedVariables(StoredVariable::Scope /*scope*/) {
    return {};
}

bool storeVariable(StoredVariable::Scope /*scope*/, const QString& /*name*/,
                   const std::optional<StoredVariable>& /*value*/) {
    return false;
}

void announceVariables() {
    // Shells read their files when they start.
}

bool isAdministrator() {
    return false;
}

} // namespace ts::platform
