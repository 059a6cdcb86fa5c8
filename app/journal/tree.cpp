#include "journal/tree.h"

#include "model/json.h"
#include "platform/platform.h"
#include "support/files.h"

#include <QDirIterator>

#include <filesystem>

namespace ts::journal {
namespace {

QString stampFrom(const QFileInfo& file) {
    if (file.isSymbolicLink() || file.isJunction())
        return "link";
    if (!file.exists())
        return {};
    // Qt would read a Windows shortcut as the file that it points to.
    if (file.isShortcut())
        return "shortcut";
    return QString::number(file.size()) + '@' + QString::number(platform::writtenMs(file));
}

void scanInto(Tree& tree, const QString& root, const QString& relative) {
    for (QDirIterator it(root + '/' + relative, everyEntry); it.hasNext();) {
        const QFileInfo entry = it.nextFileInfo();
        const QString name = relative + entry.fileName();
        if (entry.isSymLink() || entry.isJunction() || !entry.isDir()) {
            tree.files.insert(name, stampFrom(entry));
        } else {
            tree.folders << name;
            scanInto(tree, root, name + '/');
        }
    }
}

} // namespace

QString stampOf(const QString& path) {
    return stampFrom(QFileInfo(path));
}

Tree scan(const QString& root) {
    Tree tree;
    scanInto(tree, root, {});
    return tree;
}

QStringList filesBelow(const QString& path) {
    if (const QFileInfo entry(path); !entry.isDir() || entry.isSymbolicLink() || entry.isJunction())
        return {path};
    return mapped(scan(path).files.keys(), [&](const QString& name) { return path + '/' + name; });
}

QJsonObject additionOf(const QString& folder, const Tree& tree) {
    return {{"kind", "add"},
            {"folder", folder},
            {"files", QJsonObject::fromVariantMap(tree.files)},
            {"folders", QJsonArray::fromStringList(tree.folders)}};
}

Tree addedSince(const QJsonObject& fill, const QSet<QString>& saved) {
    const QString folder = fill["folder"].toString();
    const QJsonObject before = fill["before"].toObject();
    const QStringList oldFolders = json::strings(fill["oldFolders"]);
    const QSet<QString> hadFolder(oldFolders.begin(), oldFolders.end());
    Tree tree = scan(folder);
    tree.files.removeIf(
        [&](const auto& file) { return before.contains(file.key()) && !saved.contains(folder + '/' + file.key()); });
    tree.folders.removeIf([&](const QString& name) { return hadFolder.contains(name); });
    return tree;
}

QString besideName(const QString& path) {
    return path + ".torchsetup-new";
}

QString writeBeside(const QString& path, const QByteArray& bytes) {
    QString beside = besideName(path);
    writeScratchFile(beside, bytes);
    if (QFile::exists(path))
        QFile::setPermissions(beside, QFile::permissions(path));
    return beside;
}

void copyFile(const QString& from, const QString& to) {
    namespace fs = std::filesystem;
    const QFileInfo source(from);
    const QFileInfo copy(to + ".torchsetup-copy");
    makeFolder(copy.path());
    discardFile(copy.filePath());
    std::error_code error;
    if (source.isSymbolicLink()) {
        fs::copy_symlink(source.filesystemFilePath(), copy.filesystemFilePath(), error);
    } else if (QFile file(from); file.copy(copy.filePath())) {
        QFile made(copy.filePath());
        made.setPermissions(source.permissions() | QFile::WriteOwner);
        if (made.open(QIODevice::ReadWrite))
            made.setFileTime(source.lastModified(), QFile::FileModificationTime);
        made.setPermissions(source.permissions());
    } else {
        throw Error::cannotWrite(to, file.errorString());
    }
    if (error)
        throw Error::cannotWrite(to, qt_error_string());
    platform::putInPlace(copy.filePath(), to);
}

void moveFile(const QString& from, const QString& to) {
    makeFolder(QFileInfo(to).path());
    if (platform::replaceFile(from, to))
        return;
    platform::throwIfHeld({from, to});
    copyFile(from, to);
    removeFile(from);
}

void removeFile(const QString& path) {
    QFile file(path);
    if (QFileInfo(path).isJunction() && QDir().rmdir(path))
        return;
    // Windows does not delete a read-only file.
    const auto remove = [&] {
        return file.remove() || stampOf(path).isEmpty() || platform::removeName(path) ||
               (platform::os() == Os::Windows && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
                file.remove());
    };
    if (platform::outlastHolders({path}, remove))
        return;
    platform::throwIfHeld({path});
    throw Error("access-denied", Text::tr("%1 is in use or protected.").arg(nativePath(path)),
                Text::tr("Close the programs that use it, and try again."), file.errorString());
}

} // namespace ts::journal
