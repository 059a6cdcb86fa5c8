#include "platform/platform.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

namespace ts::platform {

QStringList pathFolders() {
    QStringList folders;
    for (QString entry : qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        entry = QDir::cleanPath(entry.remove('"'));
        if (QDir::isAbsolutePath(entry) && !folders.contains(entry))
            folders << entry;
    }
    return folders;
}

QStringList subfolders(const QString& parent, const QString& pattern, const QString& suffix) {
    static const QRegularExpression lead("^\\D*");
    QStringList names = QDir(parent).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
    std::ranges::stable_sort(names, std::greater(),
                             [](QString name) { return QVersionNumber::fromString(name.remove(lead)); });
    for (QString& name : names)
        name = QDir(parent).filePath(name) + suffix;
    return names;
}

QStringList condaFolders() {
    QStringList folders;
    for (const char* name : {"miniforge3", "miniconda3", "anaconda3"})
        folders << QDir::home().filePath(name);
    QFile list(QDir::home().filePath(".conda/environments.txt"));
    if (list.open(QIODevice::ReadOnly)) {
        for (const QString& line : QString::fromUtf8(list.read(1 << 16)).split('\n')) {
            if (const QString folder = QDir::cleanPath(line.trimmed()); QDir::isAbsolutePath(folder))
                folders << folder;
        }
    }
    return folders;
}

} // namespace ts::platform
