#include "fetch/cache.h"

#include "fetch/store.h"
#include "support/files.h"
#include "support/home.h"
#include "support/share.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ts::cache {
namespace {

QStringList ownFoldersIn(const QString& cache, const QString& part) {
    static const QRegularExpression own(
        R"(^(files|store)/([0-9a-f]{20}|url-[0-9a-f]{16})$|^tools/(uv|pip|conda|bundles|resolve-\w{6})$)");
    QStringList folders;
    for (const QString& name : QDir(cache + '/' + part).entryList(QDir::Dirs | QDir::NoSymLinks)) {
        if (own.match(part + '/' + name).hasMatch())
            folders << cache + '/' + part + '/' + name;
    }
    return folders;
}

/// All that we ever put into the cache folder, or keep for it elsewhere. Nothing else is counted, moved or deleted.
QStringList ownFoldersOf(const QString& cache) {
    QStringList folders = ownFoldersIn(cache, "files") + ownFoldersIn(cache, "store") + ownFoldersIn(cache, "tools");
    if (const QString outside = platform::asciiFolderFor(cache); platform::isOwnFolder(outside))
        folders << outside;
    return folders;
}

void copyFile(const QString& from, const QString& to, const Task& task) {
    makeFolder(QFileInfo(to).path());
    discardFile(to);
    Progress progress{.status = Text::tr("Copying %1").arg(QFileInfo(to).fileName()), .total = QFileInfo(from).size()};
    if (!platform::hardLink(QFileInfo(from).canonicalFilePath(), to))
        pourInto(from, to, progress, task);
}

void removeOwnFolders(const QString& cache) {
    for (const QString& folder : ownFoldersOf(cache)) {
        if (!discardFolder(folder))
            throw Error::cannotWrite(folder, qt_error_string());
    }
    for (const char* part : {"/files", "/store", "/tools", ""})
        QDir().rmdir(cache + part);
}

} // namespace

QString pathFor(const LockedFile& file) {
    if (!file.path.isEmpty())
        return file.path;
    const QByteArray address = file.links.value(0).url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    const QString key = file.sha256.isEmpty() ? "url-" + platform::Sha256::of(address).left(16) : file.sha256.left(20);
    return home::cache() + "/files/" + key + '/' + file.fileName;
}

QString store(const QString& source, const LockedFile& file, const Task& task) {
    QString path = pathFor(file);
    copyFile(source, path, task);
    return path;
}

QStringList storeFolders() {
    return ownFoldersIn(home::cache(), "store");
}

qint64 size() {
    // The store knows its size. Walking its many thousand files would keep the window from installing meanwhile.
    const QStringList unpacked = storeFolders();
    const auto sizeOf = [&](const QString& folder) {
        return unpacked.contains(folder) ? store::Entry::at(folder).bytesOnDisk() : folderSize(folder);
    };
    return sumOf(ownFoldersOf(home::cache()), sizeOf);
}

void clear() {
    const auto lock = home::lock();
    removeOwnFolders(home::cache());
}

void moveTo(const QString& parent, const Task& task) {
    const auto lock = home::lock();
    home::checkSettingsWritable();
    const QString from = home::cache();
    const QString to =
        QDir(parent).dirName() == "torchsetup-cache" ? parent : QDir(parent).filePath("torchsetup-cache");
    makeFolder(to);
    const QString realFrom = QFileInfo(from).canonicalFilePath();
    const QString realTo = QFileInfo(to).canonicalFilePath();
    if (realFrom == realTo)
        return;
    if (!realFrom.isEmpty() && realTo.startsWith(realFrom + '/')) {
        QDir().rmdir(to);
        throw Error::usage("bad-folder", Text::tr("The cache cannot be moved into itself."),
                           Text::tr("Choose another folder."));
    }
    // Everything is copied before the setting changes, so a failure halfway loses nothing.
    for (const QString& folder : ownFoldersIn(from, "files")) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
            copyFile(file.filePath(), to + file.filePath().mid(from.size()), task);
    }
    QList<SharedFile> unpacked;
    for (const QString& folder : ownFoldersIn(from, "store")) {
        for (QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
            const QFileInfo file = it.nextFileInfo();
            unpacked << SharedFile{file.filePath(), to + file.filePath().mid(from.size()), file.size()};
        }
    }
    shareFiles(unpacked, Text::tr("Moving the unpacked packages"), task);
    home::setCache(to);
    removeOwnFolders(from);
}

} // namespace ts::cache
