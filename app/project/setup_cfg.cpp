#include "project/project.h"
#include "support/files.h"

#include <QDir>

namespace ts {

void readSetupCfg(const QString& path, Declaration& declaration) {
    static const QRegularExpression comment(R"(^\s*;.*|(^|\s)#.*)");
    static const QRegularExpression heading(R"(^\[(.+)\])");
    static const QRegularExpression assignment(R"(^([\w.-]+)\s*[=:](.*))");
    const QString folder = QFileInfo(path).path();
    QString section;
    QString key;
    qint64 number = 0;
    for (QString value : readUserFile(path).split('\n')) {
        ++number;
        value.remove(comment);
        if (const auto match = heading.match(value); match.hasMatch()) {
            section = match.captured(1).trimmed();
            key.clear();
            continue;
        }
        // An indented line goes on with the value above it.
        if (const auto match = assignment.match(value); match.hasMatch()) {
            key = normalizedPackage(match.captured(1));
            value = match.captured(2);
        }
        value = value.trimmed();
        const bool isExtra = section == "options.extras_require";
        if (value.isEmpty() || key.isEmpty())
            continue;
        if (section == "metadata" && key == "name") {
            declaration.name = normalizedPackage(value);
            declaration.isPackage = true;
        } else if (section == "options" && key == "python-requires") {
            declaration.python = value;
        } else if (isExtra || (section == "options" && key == "install-requires")) {
            QList<Requirement>& lines = isExtra ? declaration.extras[key] : declaration.requirements;
            for (const QString& file : value.startsWith("file:") ? value.mid(5).split(',') : QStringList())
                lines << readRequirementFile(QDir(folder).filePath(file.trimmed())).requirements;
            if (!value.startsWith("file:") && !value.startsWith("%("))
                lines << parseRequirement(value, placeOf(path, number), folder);
        }
    }
}

} // namespace ts
