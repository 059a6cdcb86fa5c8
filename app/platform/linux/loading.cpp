#include "platform/platform.h"

#include <QDir>

namespace ts::platform {

QStringList systemLibraryFolders() {
    QStringList folders;
    const QFileInfoList lists = QDir("/etc/ld.so.conf.d").entryInfoList({"*.conf"}) << QFileInfo("/etc/ld.so.conf");
    for (const QFileInfo& list : lists) {
        QFile file(list.filePath());
        file.open(QIODevice::ReadOnly);
        for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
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

} // namespace ts::platform
