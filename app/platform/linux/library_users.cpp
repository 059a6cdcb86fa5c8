#include "platform/platform.h"

#include <QDir>

namespace ts::platform {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QStringList libraryUsers(const QStringList& folders) {
    QStringList users;
    for (const QString& id : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const QByteArray maps = contentsOf("/proc/" + id + "/maps");
        const auto isMapped = [&](const QString& folder) {
            return maps.contains(QFile::encodeName(' ' + folder + '/'));
        };
        if (std::ranges::any_of(folders, isMapped))
            users << QFile::decodeName(contentsOf("/proc/" + id + "/comm")).trimmed() + " (" + id + ')';
    }
    return users;
}

} // namespace ts::platform
