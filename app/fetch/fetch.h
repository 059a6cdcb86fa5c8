// From a Lock to files on disk.
#pragma once

#include "fetch/sources.h"

namespace ts {

/// What a download does when all of a file's sources crawl. `Stop` throws the Error "crawl".
enum class OnCrawl { GoOn, Stop };

/// Looks for the file in the cache, at its local links and in the request's folders, and makes it ready if it is there.
bool findLocally(LockedFile& file, const Request& request, const Task& task);

/// Makes the files ready, downloading those that are not at hand. It first checks that there is room for them, and for
/// their unpacked wheels in `env`. For an `env`, large wheels are made ready in the store. `sources` adds mirrors for
/// wheels. Throws Error, but only warns of a file that has `ifMissing`.
void fetch(QList<LockedFile>& files, const Request& request, const Task& task, const Sources* sources = nullptr,
           const QString& env = {}, OnCrawl onCrawl = OnCrawl::GoOn);
/// The same for one file. Gives its path.
QString fetchOne(const LockedFile& file, const Request& request, const Task& task, OnCrawl onCrawl = OnCrawl::GoOn);

// ---- download_files.cpp
/// Downloads each file to its `path`. Where links fail or crawl, it asks `sources` for others and the pages for fresh
/// ones. A wheel that has no hash and came from several sources is checked in other ways. With `toStore`, the wheels
/// that suit the store are unpacked into it as they arrive.
void downloadFiles(const QList<LockedFile*>& files, const Sources* sources, OnCrawl onCrawl, bool toStore,
                   const Task& task);
/// Where the hash of a downloaded file is kept, if its source gave none.
QString hashNote(const QString& path);

// ---- local_wheels.cpp: wheels that are on disk already: in a user's folder, or in a bundle.
/// Also those whose names a browser has changed. Of two copies of one wheel, the larger comes first, since the
/// other is a download that broke off.
QList<Wheel> wheelsIn(const QString& folder);

/// The exact files of each install that the bundle in `request` holds for the pinned build.
QList<QList<Wheel>> bundledInstalls(const Request& request);

// ---- wheel_metadata.cpp
/// A wheel's METADATA file: from disk if the wheel or its files are there, else by a few range requests. Empty when
/// no link serves ranges, or the file is no wheel. Fills in the wheel's size.
QByteArray readWheelMetadata(LockedFile& wheel, const Task& task);

/// Asks the servers for the sizes of the wheels that the indexes gave none for.
void fillSizes(QList<LockedFile*> files, const Task& task);

/// Reads a little of the wheel from each of its links at once.
QList<SourceSpeed> measureLinks(const LockedFile& wheel, const Task& task);

// ---- disk_space.cpp
/// What wheels of this size take once unpacked. CUDA's libraries compress less than the rest.
qint64 unpackedSize(qint64 wheelBytes);

/// Throws an Error unless each volume has room for all that goes to its folders.
void checkSpace(const QList<std::pair<QString, qint64>>& needs, const std::function<Disk(const QString&)>& diskOf);

} // namespace ts
