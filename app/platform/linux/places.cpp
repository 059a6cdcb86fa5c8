#include "platform/platform.h"

#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <unistd.h>

namespace ts::platform {
namespace {

QString configFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
}

} // namespace

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/torchsetup";
}

QString defaultEnvFolder() {
    return QDir::home().filePath("torch-env");
}

QString programName(const QString& stem) {
    return stem;
}

QString pythonIn(const QString& folder) {
    return folder + "/bin/python";
}

QStringList sitePackagesIn(const QString& env) {
    QStringList folders = subfolders(env + "/lib", "python3*", "/site-packages");
    // conda links python3.1 to python3.11 and its like.
    folders.removeIf([](const QString& folder) { return QFileInfo(QFileInfo(folder).path()).isSymbolicLink(); });
    return folders;
}

QStringList pipConfigFiles() {
    return {"/etc/xdg/pip/pip.conf", "/etc/pip.conf", QDir::home().filePath(".pip/pip.conf"),
            configFolder() + "/pip/pip.conf"};
}

QString uvConfigFile() {
    return configFolder() + "/uv/uv.toml";
}

QString jupyterDataFolder() {
    return qEnvironmentVariable("JUPYTER_DATA_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter");
}

bool linkFolder(const QString& existing, const QString& link) {
    return QFile::link(existing, link);
}

void releaseFromMemory(const QString& path, Span span) {
    constexpr unsigned writeAndWait = SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE | SYNC_FILE_RANGE_WAIT_AFTER;
    if (QFile file(path);
        file.open(QIODevice::ReadOnly) && sync_file_range(file.handle(), span.begin, span.size(), writeAndWait) == 0)
        posix_fadvise(file.handle(), span.begin, span.size(), POSIX_FADV_DONTNEED);
}

void makeSparse(QFile& /*file*/) {
    // Linux file systems leave holes by themselves.
}

} // namespace ts::platform
