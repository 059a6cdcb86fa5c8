#include "fetch/hasher.h"

namespace ts {
namespace {

/// Goes on from the file's position. False after a cancel, or when the file cannot be read that far.
bool hashUpTo(qint64 end, QFile& file, platform::Sha256& hash, const Task& task) {
    QByteArray block(256 << 10, Qt::Uninitialized);
    while (file.isOpen() && file.pos() < end && !task.isCancelled()) {
        const qint64 count = file.read(block.data(), std::min<qint64>(block.size(), end - file.pos()));
        if (count <= 0)
            break;
        hash.add({block.constData(), count});
    }
    return file.isOpen() && file.pos() == end;
}

} // namespace

QString hashFile(const QString& path, const Task& task) {
    QFile file(path);
    platform::Sha256 hash;
    const bool isRead = file.open(QFile::ReadOnly | QFile::Unbuffered) && hashUpTo(file.size(), file, hash, task);
    task.throwIfCancelled();
    return isRead ? hash.hex() : QString();
}

Hasher::Hasher(const QString& path, std::function<void()> onDone) : m_file(path), m_onDone(std::move(onDone)) {
    m_file.open(QFile::ReadOnly | QFile::Unbuffered);
    m_queue.setMaxThreadCount(1);
}

void Hasher::advance(qint64 prefix, bool isEnd) {
    if (std::exchange(m_queued, {prefix, isEnd}) == std::pair(prefix, isEnd))
        return;
    m_queue.start([this, prefix, isEnd] {
        const bool isRead = hashUpTo(prefix, m_file, m_hash, m_task);
        if (!isEnd || m_task.isCancelled())
            return;
        m_file.close();
        m_result = isRead ? m_hash.hex() : QString();
        m_isDone = true;
        m_onDone();
    });
}

} // namespace ts
