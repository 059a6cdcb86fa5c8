#include "unpack/unpacker.h"

#include "model/lists.h"
#include "support/files.h"
#include "support/log.h"
#include "support/parallel.h"
#include "unpack/member_file.h"
#include "unpack/write_behind.h"

#include <QElapsedTimer>
#include <QStorageInfo>
#include <QThreadPool>

#include <deque>
#include <mutex>
#include <shared_mutex>

namespace ts {
namespace {

constexpr qint64 batchSize = 1 << 20;
/// PyTorch's directory fits into this, so one request brings all that is needed to start.
constexpr qint64 firstTail = 2 << 20;
/// Files that an installer must handle are copied for each environment, so the store saves nothing on them.
constexpr qint64 mostForInstaller = 16 << 20;

/// All wheels share it, so that many small ones do not crowd out the largest.
QThreadPool& unpackingThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(fileThreads());
    return pool;
}

/// How far the bytes from `position` on are present.
qint64 reachFrom(qint64 position, const QList<Span>& present) {
    const auto span = std::ranges::upper_bound(present, position, {}, &Span::end);
    return span != present.end() && span->begin <= position ? span->end : position;
}

void openWheel(QFile& wheel, qint64 position) {
    if (!wheel.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !wheel.seek(position))
        throw CannotUnpack(wheel.errorString());
}

QByteArray readSpan(const QString& path, Span span) {
    QFile wheel(path);
    openWheel(wheel, span.begin);
    return wheel.read(span.size());
}

} // namespace

/// One large member, or neighbours that come to about `batchSize`. One thread at a time works through it, in order.
struct Unpacker::Batch {
    qsizetype member = 0; ///< the one that is being written
    qint64 end = 0;
    std::atomic<qint64> position = 0;
    std::atomic<qint64> available = 0; ///< how far the wheel is on disk from `position` on
    std::atomic_bool isQueued = false;
    std::optional<MemberWriter> writer;
    WriteBehind writeBehind;

    bool hasWork() const { return position < available && (available == end || available - position >= batchSize); }
};

struct Unpacker::Work {
    QString wheel;
    QString folder;
    std::function<void()> onEnd;
    WheelDirectory directory;
    std::deque<Batch> batches;
    std::atomic<qsizetype> batchesLeft = -1; ///< until the directory has been read
    std::atomic<qint64> bytesDone = 0;
    std::atomic<qint64> busyNs = 0;
    std::atomic_bool isStopped = false;
    std::shared_mutex running; ///< each thread holds it, shared, while it touches files
    std::once_flag failed;
    QString failure;

    void fail(const CannotUnpack& reason) {
        std::call_once(failed, [&] { failure = QString::fromUtf8(reason.what()); });
        isStopped = true;
    }

    /// Waits for the threads, and closes the files.
    void stop() {
        isStopped = true;
        const std::unique_lock lock(running);
        for (Batch& batch : batches)
            batch.writer.reset();
    }

    void divide() {
        constexpr qsizetype mostMembers = 100;
        const QList<WheelMember>& members = directory.members;
        for (qsizetype i = 0; i < members.size(); ++i) {
            const Span span = members[i].span;
            if (i == 0 || span.end - batches.back().position > batchSize || i - batches.back().member >= mostMembers) {
                batches.emplace_back().member = i;
                batches.back().position = span.begin;
            }
            batches.back().end = span.end;
        }
        batchesLeft = std::ssize(batches);
    }

    void unpackAvailable(Batch& batch) {
        QFile file(wheel);
        openWheel(file, batch.position);
        QByteArray input(unpackBlockSize, Qt::Uninitialized);
        QByteArray output(unpackBlockSize, Qt::Uninitialized);
        QElapsedTimer clock;
        while (batch.position < batch.available && !isStopped) {
            clock.start();
            const WheelMember& member = directory.members.at(batch.member);
            if (!batch.writer)
                batch.writer.emplace(member, folder + '/' + member.name);
            const qint64 count =
                std::min({unpackBlockSize, member.span.end - batch.position, batch.available - batch.position});
            if (file.read(input.data(), count) != count)
                throw CannotUnpack(file.errorString());
            batch.writer->add({input.constData(), count}, output);
            batch.writeBehind.follow(*batch.writer, clock.nsecsElapsed());
            if ((batch.position += count) == member.span.end) {
                batch.writer->finish();
                batch.writer.reset();
                ++batch.member;
            }
            bytesDone += count;
            busyNs += clock.nsecsElapsed();
        }
    }

    void run(Batch& batch) {
        const std::shared_lock lock(running);
        if (isStopped)
            return;
        try {
            // More may arrive just as the batch is given back.
            do {
                unpackAvailable(batch);
                if (batch.position == batch.end) {
                    if (--batchesLeft == 0)
                        onEnd();
                    return;
                }
                batch.isQueued = false;
            } while (!isStopped && batch.hasWork() && !batch.isQueued.exchange(true));
        } catch (const CannotUnpack& reason) {
            fail(reason);
            onEnd();
        }
    }
};

Unpacker::Unpacker(QString wheel, QString folder, std::function<void()> onEnd) : m_work(std::make_shared<Work>()) {
    m_work->wheel = std::move(wheel);
    m_work->folder = std::move(folder);
    m_work->onEnd = std::move(onEnd);
    if (!discardFolder(m_work->folder) || !tryMakeFolder(m_work->folder))
        m_work->fail(CannotUnpack(m_work->folder + " cannot be emptied or made"));
}

Unpacker::~Unpacker() {
    m_work->stop();
    if (!m_isKept)
        QDir(m_work->folder).removeRecursively();
}

Span Unpacker::awaited(qint64 size) const {
    if (m_work->batchesLeft >= 0 || m_work->isStopped)
        return {};
    return m_directorySpan.size() > 0 ? m_directorySpan : Span{std::max<qint64>(0, size - firstTail), size};
}

void Unpacker::readDirectory(qint64 size, const QList<Span>& present) {
    Work& work = *m_work;
    const Span tail{std::max<qint64>(0, size - WheelDirectory::tailSize), size};
    if (reachFrom(tail.begin, present) < size)
        return;
    m_directorySpan = WheelDirectory::locate(readSpan(work.wheel, tail), size);
    if (reachFrom(m_directorySpan.begin, present) < m_directorySpan.end)
        return;
    work.directory = WheelDirectory::parse(readSpan(work.wheel, m_directorySpan), m_directorySpan.begin);
    const QList<WheelMember>& members = work.directory.members;
    if (sumOf(filtered(members, std::mem_fn(&WheelMember::needsInstaller)), &WheelMember::size) > mostForInstaller)
        throw CannotUnpack("much of it is scripts or data");
    // The hash is not known yet, so a false directory must not be able to fill the disk.
    const qint64 toArrive = size - sumOf(present, &Span::size);
    const qint64 room = QStorageInfo(work.folder).bytesAvailable();
    if (room >= 0 && sumOf(members, &WheelMember::size) + toArrive > room)
        throw CannotUnpack("the cache's volume has no room for its files");
    work.divide();
}

void Unpacker::advance(qint64 size, const QList<Span>& present) {
    try {
        if (awaited(size).size() > 0)
            readDirectory(size, present);
    } catch (const CannotUnpack& reason) {
        m_work->fail(reason);
    }
    for (Batch& batch : m_work->batches) {
        const qint64 position = batch.position;
        batch.available = std::min(batch.end, std::max<qint64>(batch.available, reachFrom(position, present)));
        // A member is inflated by one thread alone, so the one with the most left goes first.
        if (!m_work->isStopped && batch.hasWork() && !batch.isQueued.exchange(true))
            unpackingThreads().start([work = m_work, &batch] { work->run(batch); },
                                     static_cast<int>((batch.end - position) / batchSize));
    }
}

bool Unpacker::hasEnded() const {
    return m_work->batchesLeft == 0 || m_work->isStopped;
}

std::optional<WheelDirectory> Unpacker::keep() {
    m_work->stop();
    m_isKept = m_work->batchesLeft == 0;
    if (m_isKept)
        return m_work->directory;
    log::info(QFileInfo(m_work->wheel).completeBaseName() + " is left to uv or pip: " + m_work->failure);
    return std::nullopt;
}

void Unpacker::addTo(Progress::Unpacking& progress, qint64 size) const {
    progress.total += size;
    progress.done += hasEnded() ? size : m_work->bytesDone.load();
    if (hasEnded())
        return;
    progress.timedBytes += m_work->bytesDone;
    progress.timedMs += m_work->busyNs / 1'000'000;
    progress.threads = fileThreads();
    for (const Batch& batch : m_work->batches)
        progress.longestLeft = std::max(progress.longestLeft, batch.end - batch.position);
}

} // namespace ts
