#pragma once

#include "fetch/downloader.h"
#include "fetch/part_file.h"

class QNetworkReply;

namespace ts {

/// One file's download: what its sources have shown of themselves, and what follows from their faults.
class Transfer {
public:
    struct Source {
        Link link;
        bool proven = false;    ///< it has answered a range rightly, so it may get several connections
        bool wholeOnly = false; ///< it does not serve ranges
        bool suspect = false;   ///< set aside while the others try
        bool hasCrawled = false;
        std::optional<Error> dropped;
        int wrongRanges = 0; ///< since the last right one
        int failures = 0;    ///< in a row
        qint64 lastFailure = -1;
        qint64 notBefore = 0;
    };

    enum class Answer {
        Range,   ///< the bytes that were asked for
        Whole,   ///< the file from its start; what was there is discarded
        Changed, ///< the file has changed; what was there is discarded, and the request is void
        Rejected,
    };

    Transfer(const Download& download, const Patience& patience, std::function<void()> onRead);

    PartFile file;
    QList<Source> sources;
    QString hash; ///< set once the file has its name

    const Download& download() const { return m_download; }
    QString name() const;
    /// Whether a new request to this source makes sense, time and host permitting.
    bool wants(int source) const;

    /// Judges a reply's headers, for a request from `position` that was sent at `sent`.
    Answer judge(int source, const QNetworkReply& reply, qint64 position, qint64 sent, qint64 now);
    void noteProgress(int source);
    void noteFailure(int source, const Error& error, qint64 sent, qint64 now, bool isBusy = false);
    /// Sets a source that crawls aside, once, if another is waiting behind it and little would be lost.
    bool makeWay(int source);
    /// Names the file when it is whole and right, or sets about fetching the bad part again.
    /// Throws Error when no source is left.
    void settle();

private:
    bool mayMix() const { return !m_download.sha256.isEmpty() || m_download.isCheckedLater; }
    bool isUsable(int source) const { return !sources[source].dropped && !sources[source].suspect; }
    Answer judgeIdentity(int source, const QNetworkReply& reply, qint64 size, Answer answer);
    void drop(int source, const Error& error);
    void blameSomeone();

    Download m_download;
    Patience m_patience;
    int m_sizeGiver = -1;
    int m_restarts = 0;
    int m_mismatches = 0;
    qint64 m_mostBytes = 0;
};

} // namespace ts
