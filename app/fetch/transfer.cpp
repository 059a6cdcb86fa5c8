#include "fetch/transfer.h"

#include "fetch/network.h"
#include "support/log.h"

#include <QNetworkReply>

namespace ts {
namespace {

constexpr int triesWhenProven = 9;
constexpr int triesWhenUnknown = 4;
constexpr int mostRestarts = 3;
constexpr int mostWrongRanges = 3;

Error damaged(const QString& name) {
    return {"hash-mismatch", Text::tr("%1 arrived damaged: it does not match its hash, and was not kept.").arg(name),
            anotherSource()};
}

} // namespace

Transfer::Transfer(const Download& download, const Patience& patience, std::function<void()> onRead)
    : file(download.target, download.size, std::move(onRead), download.unpackTo), m_download(download),
      m_patience(patience) {
    sources = mapped(download.links, [](const Link& link) { return Source{link}; });
}

QString Transfer::name() const {
    return QFileInfo(m_download.target).fileName();
}

bool Transfer::wants(int source) const {
    if (!hash.isEmpty() || file.isWhole() || !isUsable(source))
        return false;
    for (int other = 0; other < sources.size(); ++other) {
        if (other == source || !isUsable(other))
            continue;
        const auto rank = [&](int i) { return std::pair(sources[i].wholeOnly, i); };
        // Without a hash nothing could tell a bad mix of sources, and a whole file cannot be shared out.
        if ((!mayMix() || sources[source].wholeOnly) && rank(other) < rank(source))
            return false;
    }
    return true;
}

Transfer::Answer Transfer::judge(int source, const QNetworkReply& reply, qint64 position, qint64 sent, qint64 now) {
    Source& from = sources[source];
    const int status = statusOf(reply);
    const ContentRange range = contentRangeOf(reply);
    if (status == 416 && m_download.size < 0)
        return judgeIdentity(source, reply, -2, Answer::Rejected);
    if (status != 200 && status != 206) {
        noteFailure(source, failureOf(reply), sent, now, status == 429);
        return Answer::Rejected;
    }
    if (status == 206 && range.first == position) {
        from.wrongRanges = position > 0 ? 0 : from.wrongRanges;
        return judgeIdentity(source, reply, range.total, Answer::Range);
    }

    const QVariant length = reply.header(QNetworkRequest::ContentLengthHeader);
    const qint64 size = length.isValid() ? length.toLongLong() : -1;
    const bool isPage = isWebPage(reply) && (size < 0 || size != file.size());
    if (isPage) {
        drop(source, loginPage(from.link.url));
        return Answer::Rejected;
    }
    if (status == 200 && size >= 0 && !from.wholeOnly && !reply.request().hasRawHeader("Range"))
        return judgeIdentity(source, reply, size, Answer::Range);
    // One bad server behind a load balancer must not cost all that has been fetched, so it takes a few rounds.
    from.wrongRanges += sent >= from.lastFailure ? 1 : 0;
    if ((from.proven && from.wrongRanges <= mostWrongRanges) || (status == 206 && from.wholeOnly)) {
        noteFailure(
            source,
            {"bad-range", Text::tr("%1 sent the wrong part of the file.").arg(from.link.url.host()), anotherSource()},
            sent, now);
        return Answer::Rejected;
    }
    if (!std::exchange(from.wholeOnly, true))
        from.failures = 0;
    from.proven = false;
    return status == 200 && wants(source) ? judgeIdentity(source, reply, size, Answer::Whole) : Answer::Rejected;
}

Transfer::Answer Transfer::judgeIdentity(int source, const QNetworkReply& reply, qint64 size, Answer answer) {
    const Error changed(
        "file-changed",
        Text::tr("%1 on %2 is not the file that was expected.").arg(name(), sources[source].link.url.host()),
        anotherSource());
    const bool sizeDiffers = size != -1 && file.size() >= 0 && size != file.size();
    if ((sizeDiffers && m_download.size >= 0 && mayMix()) || (answer == Answer::Rejected && !sizeDiffers)) {
        drop(source, changed);
        return Answer::Rejected;
    }
    if (sizeDiffers && m_sizeGiver >= 0 && m_sizeGiver != source && isUsable(m_sizeGiver)) {
        sources[source].suspect = true;
        return Answer::Rejected;
    }
    // With a hash, the marks are ignored: a CDN's servers may each give another for the same file.
    const QString validator = mayMix() ? QString()
                                       : sources[source].link.source + ' ' +
                                             reply.rawHeader(reply.hasRawHeader("ETag") ? "ETag" : "Last-Modified");
    if (answer == Answer::Whole) {
        file.discardAll(size < 0 ? m_download.size : size);
    } else if (sizeDiffers || (!mayMix() && !file.validator.isEmpty() && file.validator != validator)) {
        log::info(name() + " has changed; starting again");
        file.discardAll(-1);
        m_sizeGiver = -1;
        m_mostBytes = 0;
        if (++m_restarts > mostRestarts)
            drop(source, changed);
        return Answer::Changed;
    } else if (file.size() < 0) {
        file.setSize(size);
        m_sizeGiver = source;
    }
    file.validator = validator;
    sources[source].proven = answer == Answer::Range;
    return answer;
}

void Transfer::noteProgress(int source) {
    // Fetching the same start again, as a server without ranges makes us, is no progress.
    const qint64 bytes = file.coverage().bytes();
    if (!sources[source].wholeOnly || bytes > m_mostBytes)
        sources[source].failures = 0;
    m_mostBytes = std::max(m_mostBytes, bytes);
}

void Transfer::noteFailure(int source, const Error& error, qint64 sent, qint64 now, bool isBusy) {
    Source& from = sources[source];
    // Connections that fail together count once.
    if (sent < from.lastFailure || from.dropped)
        return;
    log::info(name() + ": " + error.message.english() + ' ' + error.details);
    from.lastFailure = now;
    int tries = from.proven || isBusy ? triesWhenProven : triesWhenUnknown;
    if (error.code == "tls-certificate" || error.code == "proxy-password" || error.code == "not-found" ||
        error.code == "link-refused")
        tries = from.proven ? 2 : 1; // a second request follows the redirects afresh, which renews a signed link
    // The first retry after progress comes at once.
    from.notBefore =
        from.failures == 0 && from.proven ? now : now + (m_patience.backoffMs << std::min(from.failures, 5));
    if (++from.failures >= tries)
        drop(source, error);
}

bool Transfer::makeWay(int source) {
    bool isAwaited = false;
    for (int other = 0; other < sources.size(); ++other)
        isAwaited |= other != source && isUsable(other) && !wants(other);
    if (!isAwaited || (file.size() > 0 && 2 * file.coverage().bytes() > file.size()) ||
        std::exchange(sources[source].hasCrawled, true))
        return false;
    log::info(name() + ": leaving " + sources[source].link.source + ", which crawls");
    sources[source].suspect = true;
    return true;
}

void Transfer::drop(int source, const Error& error) {
    log::info(name() + ": giving up " + sources[source].link.source + ": " + error.message.english());
    sources[source].dropped = error;
}

void Transfer::blameSomeone() {
    const std::set<int> givers = file.coverage().sources();
    const int blamed = *givers.rbegin();
    log::info(name() + " does not match its hash; blaming source " + QString::number(blamed));
    const bool alone = givers.size() == 1;
    if (alone) {
        file.discardAll(m_download.size);
        m_sizeGiver = -1;
    } else {
        file.discard(blamed);
    }
    m_mostBytes = 0;
    if (++m_mismatches > 2 * sources.size() + 1) {
        file.discardAll(m_download.size);
        throw damaged(name());
    }
    if (blamed == Coverage::earlierRun)
        return;
    // The least trusted source's bytes are fetched from the others. A source is known to be bad only when all
    // bytes were its own, and an only source gets a second chance.
    if (!alone)
        sources[blamed].suspect = true;
    else if (sources.size() > 1 || m_mismatches > 1)
        drop(blamed, damaged(name()));
}

void Transfer::settle() {
    if (!hash.isEmpty())
        return;
    const std::optional<QString> actual = file.hash();
    if (actual && (actual->isEmpty() || (!m_download.sha256.isEmpty() && *actual != m_download.sha256))) {
        blameSomeone();
        file.unpack();
    } else if (file.unpack() && actual) {
        const auto unpacked = file.commit();
        hash = *actual;
        if (unpacked)
            m_download.onUnpacked(*unpacked, hash);
        return;
    }
    for (int source = 0; source < sources.size(); ++source) {
        if (file.isWhole() || isUsable(source))
            return;
    }
    std::optional<Error> worst;
    for (Source& source : sources) {
        if (!source.dropped) {
            source.suspect = false;
            return;
        }
        // The first source's fault, unless another's can be mended by a fresh link.
        if (!worst || source.dropped->code == "link-refused")
            worst = source.dropped;
    }
    throw worst.value_or(damaged(name()));
}

} // namespace ts
