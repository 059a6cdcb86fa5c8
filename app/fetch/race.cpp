#include "fetch/race.h"

#include "fetch/network.h"
#include "support/log.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace ts {
namespace {

constexpr int graceMs = 1500;
constexpr int patientGraceMs = 4000;
constexpr int silenceMs = 10'000;
constexpr int longestMs = 120'000;
constexpr int longestBusyMs = 60'000;
constexpr int mostBusyRetries = 5;
constexpr int sampleMs = 4000;
constexpr qint64 largestPage = 32 << 20;

/// Runs the thread's events until `done`, looking after each reply and often enough for a cancel.
void waitUntil(QNetworkAccessManager& manager, const Task& task, const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer timer;
    const auto look = [&] {
        if (task.isCancelled() || done())
            loop.quit();
    };
    QObject::connect(&timer, &QTimer::timeout, &loop, look);
    QObject::connect(&manager, &QNetworkAccessManager::finished, &loop, look, Qt::QueuedConnection);
    timer.start(50);
    if (!done())
        loop.exec();
    task.throwIfCancelled();
}

class Runner {
public:
    Runner(const Lane& lane, QNetworkAccessManager& manager, const Task& task)
        : lane(lane), m_manager(manager), m_task(task) {
        next();
    }

    const Lane& lane;
    QList<Page> pages;

    bool finished() const { return pages.size() == lane.urls.size(); }

    void advance() {
        if (finished())
            return;
        if (m_pause)
            return m_pause->hasExpired() ? next() : void();
        // Read as it comes, since Qt cannot say how much of a compressed page is waiting.
        for (QByteArray part; m_body.size() <= largestPage && !(part = m_reply->read(1 << 16)).isEmpty();)
            m_body += part;
        if (!m_reply->isFinished() && !isUnreadable())
            return;
        Page page{m_reply->url().adjusted(QUrl::RemoveUserInfo), m_body};
        page.error = faultOf(page);
        if (page.error) {
            log::info(page.error->message.english() + ' ' + page.error->details);
            if (pauseForRetry(*page.error))
                return;
            if (pages.isEmpty() && !page.answered())
                return giveUp(*page.error);
            page.body.clear();
        }
        pages << page;
        next();
    }

    void giveUp() { giveUp(m_pause ? failureOf(*m_reply) : stalled(lane.urls.first())); }

private:
    void giveUp(const Error& error) {
        while (!finished())
            pages << Page{lane.urls[pages.size()], {}, error};
        m_reply.reset();
    }

    /// Qt reports a page that it will not unpack as unknown content, and goes on receiving it.
    bool isUnreadable() const {
        return m_body.size() > largestPage ||
               (m_reply->error() == QNetworkReply::UnknownContentError && statusOf(*m_reply) == 200);
    }

    std::optional<Error> faultOf(const Page& page) const {
        const QUrl& url = lane.urls[pages.size()];
        if (isUnreadable())
            return Error("bad-page",
                         Text::tr("%1 sent a page that is damaged or over the limit of 32 MiB.").arg(url.host()),
                         anotherSource());
        if (m_reply->error() == QNetworkReply::NoError)
            return lane.check == nullptr ? std::nullopt : lane.check(page);
        Error error = m_reply->error() == QNetworkReply::OperationCanceledError ? stalled(url) : failureOf(*m_reply);
        if (m_reply->error() == QNetworkReply::ContentNotFoundError)
            error.code = "not-found";
        return error;
    }

    bool pauseForRetry(const Error& error) {
        const int status = statusOf(*m_reply);
        const bool isBusy = status == 429 || (status == 503 && m_reply->hasRawHeader("Retry-After"));
        if (isBusy && retryAfterMs(*m_reply) <= longestBusyMs && m_busyRetries < mostBusyRetries) {
            m_pause.emplace(std::max<qint64>(retryAfterMs(*m_reply), ++m_busyRetries * 200LL));
            m_task.status(Text::tr("Waiting to try %1 again").arg(m_reply->url().host()));
        }
        // A source that has answered before gets one more try, as a kept connection may have been cut.
        const bool wasCut = error.code == "network" && m_reply->error() != QNetworkReply::OperationCanceledError;
        if (wasCut && (!pages.isEmpty() || status == 200) && !std::exchange(m_retried, true))
            m_pause.emplace(0);
        return m_pause.has_value();
    }

    void next() {
        m_busyRetries = std::exchange(m_pause, std::nullopt) ? m_busyRetries : 0;
        m_body.clear();
        m_reply.reset();
        if (finished())
            return;
        QUrl url = lane.urls[pages.size()];
        if (url.isLocalFile() && url.path().endsWith('/'))
            url.setPath(url.path() + "index.html");
        QNetworkRequest request = makeRequest(url);
        request.setRawHeader("Accept", "application/vnd.pypi.simple.v1+json, text/html;q=0.1");
        request.setTransferTimeout(silenceMs);
        request.setDecompressedSafetyCheckThreshold(largestPage);
        m_reply.reset(m_manager.get(request));
    }

    QNetworkAccessManager& m_manager;
    const Task& m_task;
    std::unique_ptr<QNetworkReply> m_reply;
    QByteArray m_body;
    std::optional<QDeadlineTimer> m_pause; ///< before the same page is asked for again
    int m_busyRetries = 0;
    bool m_retried = false;
};

} // namespace

QList<QList<Page>> racePages(const QList<Lane>& lanes, const Task& task) {
    QNetworkAccessManager manager;
    std::list<Runner> runners;
    for (const Lane& lane : lanes)
        runners.emplace_back(lane, manager, task);
    QElapsedTimer sinceStart;
    QElapsedTimer sinceWinner;
    sinceStart.start();
    waitUntil(manager, task, [&] {
        for (Runner& runner : runners) {
            runner.advance();
            if (runner.finished() && !sinceWinner.isValid() && !runner.pages.value(0).body.isEmpty())
                sinceWinner.start();
            const bool late =
                sinceWinner.isValid() && sinceWinner.hasExpired(runner.lane.patient ? patientGraceMs : graceMs);
            if (!runner.finished() && (late || sinceStart.hasExpired(longestMs)))
                runner.giveUp();
        }
        return std::ranges::all_of(runners, &Runner::finished);
    });
    return mapped(runners, &Runner::pages);
}

QByteArray fetchRange(const QUrl& url, qint64 begin, qint64 end, const Task& task) {
    QNetworkAccessManager manager;
    QNetworkRequest request = rangeRequest(url, begin, end);
    request.setTransferTimeout(silenceMs);
    QNetworkReply* reply = manager.get(request);
    reply->setReadBufferSize(2 * (end - begin) + (1 << 20));
    const QDeadlineTimer deadline(longestMs);
    waitUntil(manager, task,
              [&] { return reply->isFinished() || reply->bytesAvailable() > end - begin || deadline.hasExpired(); });
    return contentRangeOf(*reply).first == begin && reply->bytesAvailable() == end - begin ? reply->readAll()
                                                                                           : QByteArray();
}

QList<Sample> sampleFiles(const QList<QUrl>& urls, qint64 bytes, const Task& task) {
    QList<Sample> samples(urls.size());
    QList<qint64> received(urls.size());
    QElapsedTimer clock;
    QNetworkAccessManager manager;
    QList<QNetworkReply*> replies;
    clock.start();
    for (qsizetype i = 0; i < urls.size(); ++i) {
        QNetworkReply* reply = manager.get(rangeRequest(urls[i], 0, bytes));
        reply->setReadBufferSize(1 << 20);
        replies << reply;
        QObject::connect(reply, &QNetworkReply::readyRead, reply, [&, i, reply] {
            const int status = statusOf(*reply);
            received[i] += reply->skip(reply->bytesAvailable());
            if (status == 206 || (status == 200 && !reply->rawHeader("Content-Type").startsWith("text/html"))) {
                const QVariant length = reply->header(QNetworkRequest::ContentLengthHeader);
                const ContentRange range = contentRangeOf(*reply);
                samples[i] = {status == 206 || !length.isValid() ? range.total : length.toLongLong(),
                              status == 206 && range.first == 0, received[i] * 1000 / (clock.elapsed() + 1)};
            }
            if (status != 206 && received[i] >= bytes)
                reply->abort();
        });
    }
    waitUntil(manager, task,
              [&] { return clock.hasExpired(sampleMs) || std::ranges::all_of(replies, &QNetworkReply::isFinished); });
    return samples;
}

} // namespace ts
