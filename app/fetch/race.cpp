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
    Runner(const Lane& lane, QNetworkAccessManager& manager) : lane(lane), m_manager(manager) { next(); }

    const Lane& lane;
    QList<Page> pages;

    bool finished() const { return pages.size() == lane.urls.size(); }

    void advance() {
        if (finished() || (!m_reply->isFinished() && m_reply->bytesAvailable() <= largestPage))
            return;
        if (m_reply->isFinished() && m_reply->error() == QNetworkReply::NoError) {
            pages << Page{m_reply->url().adjusted(QUrl::RemoveUserInfo), m_reply->readAll(), std::nullopt};
        } else {
            const bool timedOut = m_reply->error() == QNetworkReply::OperationCanceledError;
            const Error error = timedOut ? stalled(m_reply->url()) : failureOf(*m_reply);
            // A source that has answered before gets one more try, as a kept connection may have been cut.
            if (error.code == "network" && !timedOut && (!pages.isEmpty() || statusOf(*m_reply) == 200) &&
                !std::exchange(m_retried, true))
                return next();
            log::info(error.message.english() + ' ' + error.details);
            pages << Page{lane.urls[pages.size()],
                          {},
                          m_reply->error() == QNetworkReply::ContentNotFoundError
                              ? Error("not-found", error.message, error.advice)
                              : error};
            if (pages.size() == 1 && !pages.last().answered())
                return giveUp(error);
        }
        next();
    }

    void giveUp(const Error& error) {
        while (!finished())
            pages << Page{lane.urls[pages.size()], {}, error};
        m_reply.reset();
    }

private:
    void next() {
        m_reply.reset();
        if (finished())
            return;
        QUrl url = lane.urls[pages.size()];
        if (url.isLocalFile() && url.path().endsWith('/'))
            url.setPath(url.path() + "index.html");
        QNetworkRequest request = makeRequest(url);
        request.setRawHeader("Accept", "application/vnd.pypi.simple.v1+json, text/html;q=0.1");
        request.setTransferTimeout(silenceMs);
        m_reply.reset(m_manager.get(request));
    }

    QNetworkAccessManager& m_manager;
    std::unique_ptr<QNetworkReply> m_reply;
    bool m_retried = false;
};

} // namespace

QList<QList<Page>> racePages(const QList<Lane>& lanes, const Task& task) {
    QNetworkAccessManager manager;
    std::list<Runner> runners;
    for (const Lane& lane : lanes)
        runners.emplace_back(lane, manager);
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
                runner.giveUp(stalled(runner.lane.urls.first()));
        }
        return std::ranges::all_of(runners, &Runner::finished);
    });
    QList<QList<Page>> pages;
    for (const Runner& runner : runners)
        pages << runner.pages;
    return pages;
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
