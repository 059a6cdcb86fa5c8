#include "fetch/cache.h"

#include "fetch/hasher.h"
#include "fetch/sources.h"
#include "platform/ascii_folder.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"

#include <QDirIterator>

namespace ts::cache {
namespace {

/// All that we ever put into the cache folder, or keep for it elsewhere. Nothing else is counted, moved or deleted.
QStringList ownFolders(const QString& cache) {
    QStringList folders{cache + "/files", cache + "/tools"};
    if (const QString outside = platform::asciiFolderFor(cache); platform::isOwnFolder(outside))
        folders << outside;
    return folders;
}

void copyFile(const QString& from, const QString& to, const Task& task) {
    makeFolder(QFileInfo(to).path());
    QFile::remove(to);
    if (platform::hardLink(QFileInfo(from).canonicalFilePath(), to))
        return;
    QFile input(from);
    QFile output(to + ".copy");
    const auto discard = qScopeGuard([&] { output.remove(); });
    bool ok = input.open(QIODevice::ReadOnly) && output.open(QIODevice::WriteOnly);
    while (ok && !input.atEnd()) {
        task.throwIfCancelled();
        ok = output.write(input.read(4 << 20)) > 0;
        task.report({.status = Text::tr("Copying %1").arg(QFileInfo(to).fileName()),
                     .done = input.pos(),
                     .total = input.size()});
    }
    ok = ok && output.flush();
    const QString reason = (input.error() != QFile::NoError ? input : output).errorString();
    output.close();
    if (!ok || !platform::replaceFile(output.fileName(), to))
        throw Error::cannotWrite(to, reason);
}

QString hashNote(const QString& path) {
    return path + ".sha256";
}

bool takeCached(Wheel& wheel, const Task& task) {
    const QString path = pathFor(wheel);
    if (!QFile::exists(path))
        return false;
    task.status(Text::tr("Checking %1").arg(wheel.name.fileName));
    const QString expected = wheel.sha256.isEmpty() ? QString(readFile(hashNote(path))) : wheel.sha256;
    if (!expected.isEmpty() && hashFile(path, task) == expected)
        return true;
    log::info(path + " is damaged in the cache");
    QFile::remove(path);
    return false;
}

} // namespace

QString pathFor(const QString& fileName, const QString& sha256, const QUrl& url) {
    platform::Sha256 address;
    address.add(url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    return home::cache() + "/files/" + (sha256.isEmpty() ? "url-" + address.hex().left(16) : sha256.left(20)) + '/' +
           fileName;
}

QString pathFor(const Wheel& wheel) {
    return pathFor(wheel.name.fileName, wheel.sha256, wheel.links.value(0).url);
}

qint64 missingBytes(const Wheel& wheel) {
    const QString path = pathFor(wheel);
    return std::max<qint64>(0, wheel.size - std::max(QFileInfo(path).size(), QFileInfo(path + ".part").size()));
}

bool obtainLocally(Wheel& wheel, const QStringList& folders, const Task& task) {
    QStringList candidates;
    for (const Link& link : wheel.links) {
        if (link.url.isLocalFile())
            candidates << link.url.toLocalFile();
    }
    if ((candidates.isEmpty() || !wheel.sha256.isEmpty()) && takeCached(wheel, task))
        return true;
    // A file that merely has the right name is taken only on the strength of its hash.
    for (const QString& folder : wheel.sha256.isEmpty() ? QStringList() : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.whl"}, QDir::Files)) {
            if (const auto name = WheelName::parse(file.fileName()); name && name->fileName == wheel.name.fileName)
                candidates << file.filePath();
        }
    }
    candidates.removeDuplicates();
    for (const QString& path : candidates) {
        task.status(Text::tr("Checking %1").arg(nativePath(path)));
        const QString hash = hashFile(path, task);
        if (!hash.isEmpty() && (wheel.sha256.isEmpty() || hash == wheel.sha256)) {
            wheel.sha256 = hash;
            copyFile(path, pathFor(wheel), task);
            return true;
        }
        task.warn(Text::tr("%1 is not used, since it is unreadable or does not match the index's hash.")
                      .arg(nativePath(path)));
    }
    wheel.links.removeIf([](const Link& link) { return link.url.isLocalFile(); });
    if (wheel.links.isEmpty()) {
        throw Error("bad-wheel", Text::tr("%1 is unreadable or damaged, and no index has it.").arg(wheel.name.fileName),
                    Text::tr("Download or copy that file again."));
    }
    return false;
}

void downloadWheels(QList<Wheel>& wheels, const Task& task) {
    qint64 done = 0;
    Task watched = task;
    watched.onProgress = [&](const Progress& progress) {
        done = progress.done;
        task.report(progress);
    };
    for (qint64 doneAtRenewal = -1;; doneAtRenewal = done) {
        QList<Download> files;
        for (const Wheel& wheel : wheels) {
            if (!QFile::exists(pathFor(wheel)))
                files << Download{pathFor(wheel), wheel.sha256, wheel.size, wheel.links};
        }
        try {
            const QStringList hashes = download(files, watched);
            for (qsizetype i = 0; i < files.size(); ++i) {
                if (files[i].sha256.isEmpty())
                    writeFile(hashNote(files[i].target), hashes[i].toLatin1());
            }
            return;
        } catch (const Error& error) {
            if (error.code != "link-refused" || done == doneAtRenewal || !Sources::renew(wheels, task))
                throw;
        }
    }
}

qint64 size() {
    qint64 total = 0;
    for (const QString& folder : ownFolders(home::cache()))
        total += folderSize(folder);
    return total;
}

void clear() {
    const auto lock = home::lock();
    for (const QString& folder : ownFolders(home::cache())) {
        if (!QDir(folder).removeRecursively())
            throw Error::cannotWrite(folder, qt_error_string());
    }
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
    for (QDirIterator it(from + "/files", QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        copyFile(path, to + path.mid(from.size()), task);
    }
    home::setCache(to);
    for (const QString& folder : ownFolders(from))
        QDir(folder).removeRecursively();
    QDir().rmdir(from);
}

} // namespace ts::cache
