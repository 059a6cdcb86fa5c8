#include "doctor/checks.h"

#include "platform/platform.h"
#include "platform/variables.h"

#include <QDir>

namespace ts::doctor {

QStringList libraryPath() {
    return platform::pathFolders(platform::libraryPathVariable());
}

QString withoutFolder(const QString& value, const QString& folder) {
    static const QRegularExpression reference("%([^%]+)%");
    const auto valueOf = [](const auto& match) {
        return qEnvironmentVariable(match.captured(1).toLocal8Bit(), match.captured());
    };
    const auto isAnother = [&](const QString& entry) {
        QString path = replaceMatches(entry.trimmed().remove('"'), reference, valueOf);
        return QDir::cleanPath(path.replace('\\', '/')).compare(folder, Qt::CaseInsensitive) != 0;
    };
    return filtered(value.split(';'), isAnother).join(';');
}

QList<VariableChange> changesToLeave(const QString& folder) {
    using Scope = StoredVariable::Scope;
    QList<VariableChange> changes;
    // Windows' own folders stay, whatever was copied into them.
    for (const QString& system : platform::systemLibraryFolders()) {
        if ((system + '/').startsWith(folder + '/', Qt::CaseInsensitive))
            return changes;
    }
    for (const Scope scope : {Scope::User, Scope::Machine}) {
        const auto before = platform::storedVariable(scope, "Path");
        if (!before || (scope == Scope::Machine && !platform::isAdministrator()))
            continue;
        if (const StoredVariable after{withoutFolder(before->value, folder), before->expandable}; after != *before)
            changes << VariableChange{"Path", before, after, scope};
    }
    return changes;
}

Remedy leavePath(const QString& folder) {
    return changesToLeave(folder).isEmpty() ? Remedy() : Remedy{Remedy::Kind::LeavePath, folder};
}

} // namespace ts::doctor
