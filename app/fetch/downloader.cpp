// Shares the connections out among files and sources, and moves the bytes.
#include "fetch/downloader.h"

#include "fetch/limits.h"
#include "fetch/network.h"
#include "fetch/server.h"
#include "fetch/speedometer.h"
#include "fetch/transfer.h"
#include "support/log.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <list>

namespace ts {
namespace {

constexpr qint64 bufferSize = megabyte;
constexpr qint64 leastProgress = 16'000;
constexpr qint64 longestRetryAfterMs = 600'000;
constexpr qint64 unbounded = std::numeric_limits<qint64>::max();
constexpr int tickMs = 200;
constexpr int crawlMs = 2000; // a connection is judged after this long
constexpr int crawlerRestMs = 20'000;
constexpr int hangUpMs = 300; // until a server has surely seen that we hung up

struct Connection {
    Transfer& transfer;
    int source;
    Server& server;
    QNetworkReply* reply;
    Span span; ///< what is left of its segment
    qint64 sent;
    Speedometer speed;
    qint64 windowStart = sent;
    qint64 judgedFrom = sent;
    qint64 windowBytes = 0;
    qint64 received = 0;
    bool accepted = false;
    bool whole = false;
    bool shortened = false; ///< the server will send more than is now wanted
    bool closed = false;
};

class Downloader : public QObject {
public:
    Downloader(const QList<Download>& files, const Task& task, const Patience& patience)
        : m_task(task), m_patience(patience) {
        for (const Download& file : files) {
            m_transfers.emplace_back(file, patience, [this] { wake(); });
            for (const Link& link : file.links) {
                Server& server = m_servers[limits::serverOf(link.url)];
                server.cap = std::max(server.cap, limits::connectionsTo(link.url, link.connections));
                server.wantsLongRequests = server.rationsRanges = limits::rationsRanges(link.url);
                m_serversOf[&m_transfers.back()] << &server;
            }
        }
    }

    void run() {
        m_clock.start();
        QTimer timer;
        connect(&timer, &QTimer::timeout, this, [this] { guarded([this] { tick(); }); });
        timer.start(tickMs);
        wake();
        m_loop.exec();
        for (Connection& connection : m_connections)
            close(connection);
        for (Transfer& transfer : m_transfers)
            transfer.file.saveState();
        report();
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    qint64 now() const { return m_clock.elapsed(); }
    Server& serverOf(const Transfer& transfer, int source) { return *m_serversOf[&transfer][source]; }

    /// No exception may pass through Qt's event loop.
    void guarded(const std::function<void()>& work) {
        try {
            if (!m_failure)
                work();
        } catch (...) {
            m_failure = std::current_exception();
            m_loop.quit();
        }
    }

    /// From any thread.
    void wake() {
        QMetaObject::invokeMethod(
            this, [this] { guarded([this] { schedule(); }); }, Qt::QueuedConnection);
    }

    void tick() {
        m_task.throwIfCancelled();
        // Time that we spent waiting for a virus scanner is not held against a connection.
        const bool wasBlocked = now() - std::exchange(m_lastTick, now()) > crawlMs;
        for (Connection& connection : m_connections) {
            if (wasBlocked) {
                connection.windowStart = connection.judgedFrom = now();
                connection.speed = Speedometer(now());
            }
            connection.speed.mark(now());
            if (connection.closed ||
                now() - connection.windowStart < m_patience.stallMs * (connection.accepted ? 1 : 2))
                continue;
            if (std::exchange(connection.windowBytes, 0) < leastProgress)
                fail(connection, (connection.accepted ? stalled : noAnswer)(connection.reply->url()));
            connection.windowStart = now();
        }
        for (Connection& connection : m_connections) {
            if (crawls(&connection))
                leaveCrawler(connection);
        }
        for (Transfer& transfer : m_transfers)
            transfer.file.saveState();
        for (auto& [name, speed] : m_speeds)
            speed.mark(now());
        schedule();
        report();
    }

    bool crawls(const Connection* connection) const {
        const qint64 rate = connection->speed.rate(now());
        return !connection->closed && now() - connection->judgedFrom > crawlMs && rate < crawlRate &&
               connection->span.size() > rate * crawlMs / 1000;
    }

    /// The file's sources on other servers that can be asked.
    QList<int> otherSources(const Transfer& transfer, int source) {
        QList<int> others;
        for (int other = 0; other < transfer.sources.size(); ++other) {
            if (transfer.wants(other) && &serverOf(transfer, other) != &serverOf(transfer, source))
                others << other;
        }
        return others;
    }

    /// Whether another source of the file is at hand that is many times faster than `rate`.
    bool isOutpaced(const Transfer& transfer, int source, qint64 rate) {
        return std::ranges::any_of(otherSources(transfer, source), [&](int other) {
            const Server& server = serverOf(transfer, other);
            qint64 theirs = server.rate;
            for (const Connection& connection : m_connections)
                theirs = std::max(theirs, &connection.server == &server ? connection.speed.rate(now()) : 0);
            return theirs > std::max(crawlRate, 8 * rate) &&
                   now() >= std::max(server.notBefore, transfer.sources[other].notBefore);
        });
    }

    void leaveCrawler(Connection& connection) {
        Transfer& transfer = connection.transfer;
        const QString& name = transfer.sources[connection.source].link.source;
        if (connection.accepted && isOutpaced(transfer, connection.source, connection.speed.rate(now()))) {
            if (std::exchange(connection.server.restsUntil, now() + crawlerRestMs) < now())
                log::info(name + " crawls, and is left for the faster sources");
            return close(connection);
        }
        const QList<Connection*> all = connectionsOf(transfer);
        if (!std::ranges::all_of(all, [&](const Connection* one) { return one->speed.rate(now()) < crawlRate; }))
            return;
        if (transfer.makeWay(connection.source))
            std::ranges::for_each(all, [&](Connection* one) { close(*one); });
        else if (transfer.download().stopsAtCrawl)
            throw Error("crawl", Text::tr("%1 is very slow.").arg(name), anotherSource());
    }

    void report() const {
        Progress progress;
        const Transfer* current = nullptr;
        for (const Transfer& transfer : m_transfers) {
            progress.done += transfer.file.coverage().bytes();
            progress.total += std::max(transfer.file.size(), transfer.file.coverage().bytes());
            transfer.file.addUnpackingTo(progress.unpacking);
            const auto rank = [](const Transfer& one) { return std::pair(!one.file.isWhole(), one.file.size()); };
            if (transfer.hash.isEmpty() && (current == nullptr || rank(transfer) > rank(*current)))
                current = &transfer;
        }
        for (const auto& [name, speed] : m_speeds) {
            progress.bytesPerSecond += speed.rate(now());
            if (speed.rate(now()) > 0)
                progress.sources << SourceSpeed{name, speed.rate(now())};
        }
        if (current == nullptr)
            progress.status = Text::tr("Downloaded");
        else if (current->file.isWhole() && progress.unpacking.done < progress.unpacking.total)
            progress.status = Text::tr("Unpacking the packages");
        else if (current->file.isWhole())
            progress.status = Text::tr("Checking %1").arg(current->name());
        else
            progress.status = (m_connections.empty() ? Text::tr("Waiting to try %1 again") : Text::tr("Downloading %1"))
                                  .arg(current->name());
        m_task.report(progress);
    }

    void schedule() {
        m_connections.remove_if([](const Connection& connection) { return connection.closed; });
        for (Transfer& transfer : m_transfers)
            transfer.settle();
        if (!containsBy(m_transfers, QString(), &Transfer::hash))
            return m_loop.quit();
        // Bytes that nobody has asked for come first; only then do idle connections relieve slow ones.
        for (const bool relieve : {false, true}) {
            for (Transfer& transfer : m_transfers) {
                for (bool started = true; std::exchange(started, false);) {
                    for (int source = 0; source < transfer.sources.size(); ++source)
                        started |= mayStart(transfer, source) &&
                                   (relieve ? relieveSlowest(transfer, source) : startOnGap(transfer, source));
                }
            }
        }
    }

    QList<Connection*> connectionsOf(const Transfer& transfer) {
        QList<Connection*> found;
        for (Connection& connection : m_connections) {
            if (&connection.transfer == &transfer && !connection.closed)
                found << &connection;
        }
        return found;
    }

    bool mayStart(Transfer& transfer, int source) {
        if (!transfer.wants(source))
            return false;
        const Transfer::Source& from = transfer.sources[source];
        const Server& server = serverOf(transfer, source);
        if (server.active >= server.cap || now() < std::max(server.notBefore, from.notBefore) ||
            (server.rationsRanges && !limits::mayAskForRange(from.link.url)) ||
            (now() < server.restsUntil && isOutpaced(transfer, source, 0)))
            return false;
        return std::ranges::none_of(connectionsOf(transfer), [&](const Connection* other) {
            return other->whole || from.wholeOnly || (other->source == source && !from.proven) ||
                   (&other->server == &server && server.rationsRanges);
        });
    }

    bool startOnGap(Transfer& transfer, int source) {
        if (transfer.sources[source].wholeOnly) {
            start(transfer, source, {0, unbounded});
            return true;
        }
        const QList<Span> busy = mapped(connectionsOf(transfer), &Connection::span);
        const Server& server = serverOf(transfer, source);
        // Of a file of unknown size, one connection at a time asks for the start.
        if (transfer.file.size() < 0) {
            if (busy.isEmpty())
                start(transfer, source, {0, server.rationsRanges ? megabyte << 20 : 4 * megabyte});
            return busy.isEmpty();
        }
        const QList<Span> gaps = transfer.file.coverage().gaps(transfer.file.size(), busy);
        if (gaps.isEmpty())
            return false;
        const qint64 size = server.segmentSize(transfer.file.size() - transfer.file.coverage().bytes(),
                                               sumOf(m_servers, [](const auto& entry) { return entry.second.cap; }),
                                               otherSources(transfer, source).isEmpty());
        Span gap = gaps.first();
        const Span awaited = transfer.file.awaited();
        for (const Span& one : gaps) {
            if (const Span both{std::max(one.begin, awaited.begin), std::min(one.end, awaited.end)}; both.size() > 0)
                gap = both;
        }
        start(transfer, source, {gap.begin, std::min(gap.end, gap.begin + size)});
        return true;
    }

    /// Takes the part of the slowest segment that this source would finish in the same time.
    bool relieveSlowest(Transfer& transfer, int source) {
        constexpr qint64 settleMs = 1000;
        const auto rateOf = [&](const Connection* c) { return std::max<qint64>(1, c->speed.rate(now())); };
        const auto msLeft = [&](const Connection* c) {
            return c->whole || now() - c->sent < settleMs ? 0 : c->span.size() * 1000 / rateOf(c);
        };
        const QList<Connection*> connections = connectionsOf(transfer);
        const auto slowest = std::ranges::max_element(connections, {}, msLeft);
        if (slowest == connections.end() || msLeft(*slowest) < 2 * settleMs)
            return false;
        Connection& slow = **slowest;
        const qint64 theirs = rateOf(&slow);
        const qint64 known = serverOf(transfer, source).rate;
        const qint64 ours = known > 0 ? known : theirs;
        // A server that is slow to begin is not helped by asking it again.
        if (!slow.accepted && slow.source == source && known == 0)
            return false;
        Span taken = slow.span;
        if (slow.accepted && ours < 8 * theirs) {
            taken.begin += static_cast<qint64>(static_cast<double>(taken.size()) * static_cast<double>(theirs) /
                                               static_cast<double>(theirs + ours));
            if (taken.size() < smallestSegment)
                return false;
            slow.span.end = taken.begin;
            slow.shortened = true;
        } else if (slow.accepted || now() - slow.sent > 3 * settleMs) {
            slow.transfer.noteFailure(slow.source, stalled(slow.reply->url()), slow.sent, now());
            close(slow);
        } else {
            return false;
        }
        start(transfer, source, taken);
        return true;
    }

    void start(Transfer& transfer, int source, Span span) {
        const Link& link = transfer.sources[source].link;
        Server& server = serverOf(transfer, source);
        QNetworkRequest request = rangeRequest(link.url, span.begin, span.end == unbounded ? 0 : span.end);
        if (!transfer.download().referer.isEmpty())
            request.setRawHeader("Referer", transfer.download().referer);
        const auto connectionsOn = [&](const QNetworkAccessManager& manager) {
            return std::ranges::count_if(
                m_connections, [&](const Connection& c) { return !c.closed && c.reply->manager() == &manager; });
        };
        QNetworkReply* reply = server.idleManager(connectionsOn).get(request);
        // Room for the whole segment: on Windows, Qt's TLS can leave a reply's last bytes unread once its buffer
        // has filled.
        reply->setReadBufferSize(std::min(span.size(), largestSegment) + bufferSize);
        m_connections.push_back({transfer, source, server, reply, span, now(), Speedometer(now())});
        Connection& connection = m_connections.back();
        connection.whole = span.end == unbounded;
        ++connection.server.active;
        m_speeds.try_emplace(link.source, now());
        const auto serve = [this, &connection] { guarded([&] { receive(connection); }); };
        connect(reply, &QNetworkReply::readyRead, this, serve);
        connect(reply, &QNetworkReply::finished, this, serve);
    }

    bool accept(Connection& connection) {
        Transfer& transfer = connection.transfer;
        if (const int status = statusOf(*connection.reply); status == 429 || status == 503) {
            connection.server.notBefore = std::max(
                connection.server.notBefore, now() + std::min(retryAfterMs(*connection.reply), longestRetryAfterMs));
            connection.server.wantsLongRequests |= status == 429;
            connection.server.cap = std::max(1, std::min(connection.server.cap, connection.server.active - 1));
        }
        const auto answer =
            transfer.judge(connection.source, *connection.reply, connection.span.begin, connection.sent, now());
        connection.accepted = answer == Transfer::Answer::Range || answer == Transfer::Answer::Whole;
        if (answer == Transfer::Answer::Whole || answer == Transfer::Answer::Changed) {
            for (Connection* other : connectionsOf(transfer)) {
                if (other != &connection)
                    close(*other);
            }
            connection.whole = true;
            connection.span = {0, unbounded};
        }
        if (transfer.file.size() >= 0)
            connection.span.end = std::min(connection.span.end, transfer.file.size());
        wake();
        return connection.accepted;
    }

    void receive(Connection& connection) {
        QNetworkReply& reply = *connection.reply;
        Transfer& transfer = connection.transfer;
        if (!connection.accepted && !accept(connection))
            return close(connection);
        qint64 count = 0;
        while ((count = reply.read(m_buffer.data(), std::min(bufferSize, connection.span.size()))) > 0) {
            transfer.file.write(connection.span.begin, {m_buffer.constData(), count}, connection.source);
            connection.span.begin += count;
            connection.received += count;
            connection.windowBytes += count;
            connection.speed.add(count);
            m_speeds[transfer.sources[connection.source].link.source].add(count);
        }
        if (connection.received >= leastProgress)
            transfer.noteProgress(connection.source);
        // A finished reply leaves its connection open for the next segment; an aborted one does not.
        if (connection.span.size() == 0 && (reply.isFinished() || connection.shortened || reply.bytesAvailable() > 0))
            return close(connection);
        if (!reply.isFinished())
            return;
        if (reply.error() != QNetworkReply::NoError || connection.received == 0 ||
            (connection.whole && transfer.file.size() >= 0))
            return fail(connection, failureOf(reply));
        if (connection.whole)
            transfer.file.setSize(connection.received);
        close(connection);
    }

    void fail(Connection& connection, const Error& error) {
        connection.transfer.noteFailure(connection.source, error, connection.sent, now());
        close(connection);
    }

    void close(Connection& connection) {
        if (std::exchange(connection.closed, true))
            return;
        if (connection.received >= smallestSegment / 2 || now() - connection.sent > 1000) {
            const qint64 rate = connection.speed.rate(now());
            connection.server.rate = connection.server.rate == 0 ? rate : (3 * connection.server.rate + rate) / 4;
        }
        --connection.server.active;
        connection.reply->disconnect(this);
        if (connection.server.rationsRanges && !connection.reply->isFinished())
            connection.server.notBefore = std::max(connection.server.notBefore, now() + hangUpMs);
        if (connection.reply->error() == QNetworkReply::NoError)
            connection.reply->abort();
        connection.reply->deleteLater();
        wake();
    }

    const Task& m_task;
    Patience m_patience;
    QEventLoop m_loop;
    QElapsedTimer m_clock;
    qint64 m_lastTick = 0;
    QByteArray m_buffer{bufferSize, Qt::Uninitialized};
    std::map<QString, Server> m_servers;
    QHash<const Transfer*, QList<Server*>> m_serversOf; ///< of each source
    std::map<QString, Speedometer> m_speeds;
    std::list<Transfer> m_transfers;
    std::list<Connection> m_connections;
    std::exception_ptr m_failure;
};

} // namespace

void download(const QList<Download>& files, const Task& task, const Patience& patience) {
    task.throwIfCancelled();
    if (!files.isEmpty())
        Downloader(files, task, patience).run();
}

} // namespace ts
