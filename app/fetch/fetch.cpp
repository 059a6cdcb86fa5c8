#include "fetch/fetch.h"

#include "fetch/cache.h"
#include "fetch/hasher.h"
#include "fetch/part_file.h"
#include "fetch/store.h"
#include "probe/probe.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "support/share.h"

#include <QDateTime>
#include <QStandardPaths>

namespace ts {
namespace {

using Role = LockedFile::Role;

constexpr qint64 worthMirrors = 2 << 20;

bool isCached(LockedFile& file, const Task& task) {
    // Microsoft's address always gives the newest runtime, so an old copy may be too old for this torch.
    constexpr int freshDays = 30;
    const QFileInfo cached(cache::pathFor(file));
    if (!cached.isFile())
        return false;
    task.status(Text::tr("Checking %1").arg(file.fileName));
    const QString expected = file.sha256.isEmpty() ? QString(readFile(hashNote(cached.filePath()))) : file.sha256;
    const bool isStale =
        file.role == Role::Runtime && cached.lastModified().daysTo(QDateTime::currentDateTime()) > freshDays;
    if (isStale || (expected.isEmpty() ? file.role == Role::Wheel : hashFile(cached.filePath(), task) != expected)) {
        log::info(cached.filePath() + " is damaged or out of date in the cache");
        discardFile(cached.filePath());
        return false;
    }
    file.path = cached.filePath();
    file.sha256 = expected;
    return true;
}

/// The files of this name in the user's folders. A wheel that merely has the right name needs a hash to prove it.
QStringList namesakes(const LockedFile& file, const Request& request) {
    QStringList paths;
    for (const QString& folder : file.role == Role::Wheel ? QStringList() : request.fileFolders)
        paths << folder + '/' + file.fileName;
    const QStringList folders = request.findLinks + QStandardPaths::standardLocations(QStandardPaths::DownloadLocation);
    for (const QString& folder : file.role == Role::Wheel && !file.sha256.isEmpty() ? folders : QStringList()) {
        for (const Wheel& wheel : wheelsIn(folder)) {
            if (wheel.name.fileName == file.fileName)
                paths << wheel.links.first().url.toLocalFile();
        }
    }
    return filtered(paths, [](const QString& path) { return QFileInfo(path).isFile(); });
}

/// A wheel from the user's folders may have no hash until it is read, and only that leads to its entry in the store.
bool findInStoreOrLocally(LockedFile& file, const Request& request, const Task& task) {
    if (file.isInStore || store::find(file, !request.offline, task))
        return true;
    if (!findLocally(file, request, task))
        return false;
    store::find(file, false, task);
    return true;
}

/// Throws unless there is room for the files and for what they become in `env`. Gives whether there is also room to
/// unpack the downloads into the store, which counts apart where `env` cannot share its files.
bool checkRoom(const QList<LockedFile>& files, const QString& env, bool canShare) {
    QList<std::pair<QString, qint64>> needs;
    qint64 packageBytes = 0;
    qint64 downloadedWheelBytes = 0;
    for (const LockedFile& file : files) {
        if ((file.role == Role::Wheel || file.role == Role::CondaPackage) && !(file.isInStore && canShare))
            packageBytes += std::max(QFileInfo(file.path).size(), file.size);
        if (file.isReady)
            continue;
        needs.append(
            {file.path, std::max<qint64>(0, file.size - PartFile(file.path, file.size, {}).coverage().bytes())});
        downloadedWheelBytes += store::suits(file) ? file.size : 0;
    }
    if (!env.isEmpty())
        needs.append({env, unpackedSize(packageBytes)});
    checkSpace(needs, diskOf);
    try {
        if (!env.isEmpty() && !canShare)
            checkSpace(needs << std::pair(home::cache(), unpackedSize(downloadedWheelBytes)), diskOf);
    } catch (const Error& error) {
        log::info("The wheels are not unpacked into the store. " + error.message.english());
        return false;
    }
    return !env.isEmpty();
}

} // namespace

bool findLocally(LockedFile& file, const Request& request, const Task& task) {
    if (file.isReady)
        return true;
    QStringList candidates;
    for (const Link& link : file.links) {
        if (link.url.isLocalFile())
            candidates << link.url.toLocalFile();
    }
    candidates << namesakes(file, request);
    if ((candidates.isEmpty() || !file.sha256.isEmpty()) && isCached(file, task))
        return file.isReady = true;
    candidates.removeDuplicates();
    for (const QString& path : candidates) {
        task.status(Text::tr("Checking %1").arg(nativePath(path)));
        const QString hash = hashFile(path, task);
        if (!hash.isEmpty() && (file.sha256.isEmpty() || hash == file.sha256)) {
            file.sha256 = hash;
            // An installer wants a wheel under its true name, which a browser may have changed.
            file.path = file.role == Role::Wheel ? cache::store(path, file, task) : path;
            return file.isReady = true;
        }
        task.warn(Text::tr("%1 is not used, since it is unreadable or does not match the index's hash.")
                      .arg(nativePath(path)));
        // The size may have been read from this file, which may have been cut short.
        if (file.links.removeIf([&](const Link& link) { return link.url.toLocalFile() == path; }) > 0)
            file.size = -1;
    }
    return false;
}

void fetch(QList<LockedFile>& files, const Request& request, const Task& task, const Sources* sources,
           const QString& env, OnCrawl onCrawl) {
    QList<LockedFile*> missing;
    for (LockedFile& file : files) {
        if (env.isEmpty() ? findLocally(file, request, task) : findInStoreOrLocally(file, request, task))
            continue;
        if (file.links.isEmpty() && file.role == Role::Wheel)
            throw Error("bad-wheel", Text::tr("%1 is unreadable or damaged, and no index has it.").arg(file.fileName),
                        Text::tr("Download or copy that file again."));
        const Text lacking = Text::tr("%1 is missing or damaged.").arg(file.fileName);
        if (request.offline && file.ifMissing.isEmpty())
            throw Error("bundle-incomplete", lacking,
                        Text::tr("Make the bundle again for this machine, with the same choices."));
        if (request.offline) {
            task.warn(lacking + file.ifMissing);
            continue;
        }
        file.path = cache::pathFor(file);
        missing << &file;
    }
    if (!missing.isEmpty())
        applyNetworkSettings(UserSettings::read());
    fillSizes(missing, task);
    std::ranges::stable_sort(missing, std::greater(), &LockedFile::size);
    const bool canShare = !env.isEmpty() && canShareFiles(home::cache(), env);
    const bool toStore = checkRoom(files, env, canShare);
    // Without sharing, a wheel that is at hand is best unpacked straight into the environment.
    QList<LockedFile*> atHand;
    for (LockedFile& file : files) {
        if (canShare && file.isReady && !file.isInStore && store::suits(file))
            atHand << &file;
    }
    store::unpack(atHand, task);
    if (sources != nullptr)
        sources->addMirrors(filtered(missing, [](const LockedFile* file) { return file->size >= worthMirrors; }), task);

    // Files that the run can do without come apart from the others, so that their failure stops nothing.
    QMap<QString, QList<LockedFile*>> batches;
    for (LockedFile* file : missing)
        batches[file->ifMissing.english()] << file;
    for (const QList<LockedFile*>& batch : batches) {
        try {
            downloadFiles(batch, sources, onCrawl, toStore, task);
        } catch (const Error& error) {
            if (batch.first()->ifMissing.isEmpty())
                throw;
            task.warn(batch.first()->ifMissing + error.message);
        }
    }
}

QString fetchOne(const LockedFile& file, const Request& request, const Task& task, OnCrawl onCrawl) {
    QList<LockedFile> files{file};
    fetch(files, request, task, nullptr, {}, onCrawl);
    return files.first().path;
}

} // namespace ts
