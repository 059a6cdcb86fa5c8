#pragma once
// Small requests to several sources at once.

#include "model/task.h"
#include "model/wheel.h"

namespace ts {

struct Page {
    QUrl url; ///< after redirects
    QByteArray body;
    std::optional<Error> error;

    /// The source is up, whether or not it has this page.
    bool answered() const { return !error || error->code == "not-found"; }
};

/// One source's pages, fetched one after another so that it sees a single connection.
struct Lane {
    QList<QUrl> urls;
    bool patient = false;                                 ///< worth a longer wait once another lane has finished
    std::optional<Error> (*check)(const Page&) = nullptr; ///< a page that it faults counts as no answer
};

/// Lanes that are still running shortly after the first has answered in full are given up. A server that is busy
/// is waited for as its Retry-After says, up to a minute at a time. A page may have 32 MiB, unpacked.
QList<QList<Page>> racePages(const QList<Lane>& lanes, const Task& task);

inline Page fetchPage(const QUrl& url, const Task& task) {
    return racePages({Lane{{url}}}, task).first().first();
}
/// Part of a file; empty when the server does not give just that.
QByteArray fetchRange(const QUrl& url, qint64 begin, qint64 end, const Task& task);

struct Sample {
    qint64 size = -1;
    bool servesRanges = false;
    qint64 bytesPerSecond = 0;
};

/// Reads up to `bytes` from the start of each file, for a few seconds at most.
QList<Sample> sampleFiles(const QList<QUrl>& urls, qint64 bytes, const Task& task);

// ---- index_page.cpp
struct IndexFile {
    QUrl url;
    QString sha256;
    qint64 size = -1;
    bool isYanked = false;
};
/// Visits each file of a page, of whatever kind.
void forEachFile(const Page& page, const std::function<void(const IndexFile&)>& visit);
/// The wheels on a PEP 503 page, its JSON form (PEP 691) or a flat listing, without yanked ones.
/// Each has one link, which is `link` with its address filled in.
QList<Wheel> parseIndexPage(const Page& page, const Link& link);
/// Why a page cannot serve as an index page: it is a network's login page, or it has too many links.
std::optional<Error> checkIndexPage(const Page& page);

} // namespace ts
