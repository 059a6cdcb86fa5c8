#include "platform/platform.h"

#include <QDir>

namespace ts::platform {

QStringList systemLibraryFolders() {
    QStringList folders;
    const QFileInfoList lists = QDir("/etc/ld.so.conf.d").entryInfoList({"*.conf"}) << QFileInfo("/etc/ld.so.conf");
    for (const QFileInfo& list : lists) {
        for (const QString& line : systemText(list.filePath()).split('\n')) {
            if (const QString folder = line.section('#', 0, 0).trimmed(); folder.startsWith('/'))
                folders << folder;
        }
    }
    return folders +
           QStringList{
               "/lib/x86_64-linux-gnu", "/usr/lib/x86_64-linux-gnu", "/lib64", "/usr/lib64", "/lib", "/usr/lib"};
}

const char* libraryPathVariable() {
    return "LD_LIBRARY_PATH";
}

void setOwnVariable(const QString& name, const QString& value) {
    qputenv(name.toLocal8Bit(), value.toLocal8Bit());
}

std::optional<qint64> pageFileBytes() {
    return std::nullopt;
}

QStringList libraryUsers(const QStringList& folders) {
    QStringList users;
    for (const QString& id : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const QString maps = systemText("/proc/" + id + "/maps");
        if (std::ranges::any_of(folders, [&](const QString& folder) { return maps.contains(' ' + folder + '/'); }))
            users << systemText("/proc/" + id + "/comm") + " (" + id + ')';
    }
    return users;
}

QStringList programsRunningFrom(const QString& env) {
    const QString real = QFileInfo(env).canonicalFilePath();
    QStringList users = libraryUsers({real});
    for (const QString& id : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const QString process = "/proc/" + id;
        const QString name = systemText(process + "/comm");
        // A venv's Python is a link to one outside it, so only the name that it was started by tells.
        const QString started = systemText(process + "/cmdline").section(QChar(), 0, 0);
        QString folder = QFileInfo(QDir(process + "/cwd").filePath(started)).path();
        if (!started.contains('/') && started.startsWith("python"))
            folder = (QChar() + systemText(process + "/environ"))
                         .section(QChar() + QString("PATH="), 1)
                         .section(QChar(), 0, 0)
                         .section(':', 0, 0);
        if (folder.contains('/') && QFileInfo(folder).canonicalFilePath() == real + "/bin")
            users << name + " (" + id + ')';
    }
    users.removeDuplicates();
    return users;
}

} // namespace ts::platform
