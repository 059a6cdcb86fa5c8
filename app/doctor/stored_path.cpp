#include "doctor/checks.h"

#include "platform/platform.h"
#include "platform/variables.h"

#include <QDir>
#include <QRegularExpression>

namespace ts::doctor {

QStringList libraryPath() {
    QStringList folders;
    for (QString entry : qEnvironmentVariable(platform::libraryPathVariable()).split(QDir::listSeparator())) {
        if (QDir::isAbsolutePath(entry.remove('"')))
            folders << QDir::cleanPath(entry);
    }
    return folders;
}

QString withoutFolder(const QString& value, const QString& folder) {
    static const QRegularExpression reference("%([^%]+)%");
    QStringList entries = value.split(';');
    entries.removeIf([&](const QString& entry) {
        QString path = entry.trimmed().remove('"');
        for (const auto& match : reference.globalMatch(entry))
            path.replace(match.captured(), qEnvironmentVariable(match.captured(1).toLocal8Bit(), match.captured()));
        return QDir::cleanPath(path.replace('\\', '/')).compare(folder, Qt::CaseInsensitive) == 0;
    });
    return entries.join(';');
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
