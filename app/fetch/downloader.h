#pragma once

#include "model/task.h"
#include "model/wheel.h"
#include "unpack/wheel_directory.h"

namespace ts {

struct Download {
    QString target;
    QString sha256; ///< without one, the file comes from one source at a time
    qint64 size = -1;
    QList<Link> links;           ///< most trusted first
    bool isCheckedLater = false; ///< it has no hash, but the caller can tell a bad mix of sources
    bool stopsAtCrawl = false;   ///< the caller knows where else to look, and gets the Error "crawl" to do so
    QByteArray referer;
    QString unpackTo; ///< for a wheel: the folder that it is unpacked into as it arrives
    /// Called once the wheel has its name, if all of it was unpacked.
    std::function<void(const WheelDirectory&, const QString& sha256)> onUnpacked;
};

struct Patience {
    qint64 stallMs =
        15'000;             ///< a connection that brings under 16 kB in this time is dropped; a new one gets twice that
    qint64 backoffMs = 500; ///< the first pause before a retry; it doubles, up to 32 times this
};

/// Fetches the files in segments, over all their links at once. A file gets its name only
/// when its hash is right. After a cancel or an Error, the same call goes on from where it was.
void download(const QList<Download>& files, const Task& task, const Patience& patience = {});

} // namespace ts
