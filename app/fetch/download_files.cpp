// Has the downloader fetch a lock's files, and finds it other links where it gets stuck.
#include "fetch/downloader.h"
#include "fetch/fetch.h"
#include "fetch/hasher.h"
#include "fetch/sample.h"
#include "fetch/store.h"
#include "support/files.h"
#include "support/log.h"
#include "support/zip.h"

#include <QFileInfo>

namespace ts {
namespace {

/// A wheel whose index gives no hash, so that it must pass other checks before the store takes it.
struct Unpacked {
    WheelDirectory directory;
    QString sha256;
};

QByteArray refererFor(const LockedFile& file) {
    using enum LockedFile::Role;
    return QList{Driver, ToolkitArchive, ToolkitInstaller, Cudnn}.contains(file.role) ? nvidiaReferer : "";
}

/// A wheel's own checksums can tell a bad mix of sources, where there is no hash to do so.
bool isCheckedAsZip(const LockedFile& file) {
    return file.role == LockedFile::Role::Wheel && file.sha256.isEmpty() && file.links.size() > 1;
}

/// A zip ends in its directory, which lists the members' checksums. None when the link does not answer.
std::optional<bool> endsAsAt(const Link& link, const QString& path, const Task& task) {
    constexpr qint64 comparedBytes = 32 << 10;
    QFile file(path);
    const qint64 begin = std::max<qint64>(0, file.size() - comparedBytes);
    QList<QUrl> urls{link.url};
    if (const QByteArray theirs = fetchRange(urls, begin, file.size(), file.size(), task); !theirs.isEmpty())
        return file.open(QIODevice::ReadOnly) && file.seek(begin) && file.readAll() == theirs;
    const qint64 size = sampleFiles(urls, {}, task).first().size;
    return size >= 0 && size != file.size() ? std::optional(false) : std::nullopt;
}

/// One that fails is taken again from a single source, the most trusted first. Gives whether it was right as it came.
bool checkAsZip(const LockedFile& file, bool hasUnpacked, const Task& task) {
    task.status(Text::tr("Checking %1").arg(file.fileName));
    const std::optional<bool> endsAlike = endsAsAt(file.links.first(), file.path, task);
    if (endsAlike.value_or(true) && (hasUnpacked || isZipIntact(file.path, task))) {
        log::info(file.fileName + " has no hash; checked instead: each member's CRC-32" +
                  (endsAlike ? ", and its size and end against " : "; no answer on its size and end from ") +
                  file.links.first().source);
        return true;
    }
    for (const Link& link : file.links) {
        log::info(file.fileName + " has no hash and fails its other checks; taking it from " + link.source + " alone");
        discardFile(file.path);
        download({{file.path, {}, -1, {link}}}, task);
        if (isZipIntact(file.path, task))
            return false;
    }
    discardFile(file.path);
    throw Error("hash-mismatch", Text::tr("%1 arrived damaged from every source, and was not kept.").arg(file.fileName),
                anotherSource());
}

} // namespace

QString hashNote(const QString& path) {
    return path + ".sha256";
}

void downloadFiles(const QList<LockedFile*>& files, const Sources* sources, OnCrawl onCrawl, bool toStore,
                   const Task& task) {
    qint64 done = 0;
    Task watched = task;
    watched.onProgress = [&](const Progress& progress) {
        done = progress.done;
        task.report(progress);
    };
    // Small wheels have one link at first, since asking every mirror about each would take longer than they do.
    bool mayAddMirrors = sources != nullptr;
    QHash<const LockedFile*, Unpacked> unchecked;
    const auto toDownload = [&](LockedFile* file) {
        file->isDownloaded = true;
        Download job{file->path,
                     file->sha256,
                     file->size,
                     file->links,
                     isCheckedAsZip(*file),
                     onCrawl == OnCrawl::Stop ||
                         (mayAddMirrors && file->links.size() == 1 && sources->hasMirrorsFor(*file)),
                     refererFor(*file)};
        if (toStore && store::suits(*file)) {
            const store::Entry entry = store::Entry::of(*file);
            entry.withdraw();
            job.unpackTo = entry.files();
            job.onUnpacked = [file, &unchecked](const WheelDirectory& directory, const QString& sha256) {
                if (file->sha256.isEmpty())
                    unchecked[file] = {directory, sha256};
                else
                    store::add(*file, directory);
            };
        }
        return job;
    };
    const auto missing = [&] {
        return filtered(files, [](const LockedFile* f) { return !f->isInStore && !QFile::exists(f->path); });
    };
    for (qint64 doneAtRenewal = -1; !missing().isEmpty();) {
        try {
            download(mapped(missing(), toDownload), watched);
        } catch (const Error& error) {
            if (std::exchange(mayAddMirrors, false) && (sources->addMirrors(missing(), task) || error.code == "crawl"))
                log::info(error.message.english() + " Going on with all mirrors.");
            else if (error.code != "link-refused" || std::exchange(doneAtRenewal, done) == done ||
                     !Sources::renew(missing(), task))
                throw;
        }
    }
    for (LockedFile* file : files) {
        if (isCheckedAsZip(*file)) {
            if (!checkAsZip(*file, unchecked.contains(file), task) && unchecked.remove(file))
                discardFolder(store::Entry::of(*file).folder);
        } else if (file->sha256.isEmpty() && file->role == LockedFile::Role::Wheel) {
            log::info(file->fileName + " has no hash; each member's CRC-32 is checked as it is unpacked");
        }
        if (file->sha256.isEmpty()) {
            file->sha256 = unchecked.contains(file) ? unchecked[file].sha256 : hashFile(file->path, task);
            writeFile(hashNote(file->path), file->sha256.toLatin1());
        }
        file->isReady = true;
        if (unchecked.contains(file))
            store::add(*file, unchecked[file].directory);
    }
}

} // namespace ts
