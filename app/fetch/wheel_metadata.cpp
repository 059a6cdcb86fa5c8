#include "fetch/fetch.h"

#include "fetch/cache.h"
#include "fetch/sample.h"
#include "fetch/store.h"
#include "support/zip.h"

#include <cstring>

namespace ts {
namespace {

/// A file on some servers, read in blocks that are counted from its end, where a zip's directory is.
class RemoteFile : public QIODevice {
public:
    RemoteFile(QList<QUrl> urls, qint64 size, const Task& task) : m_urls(std::move(urls)), m_size(size), m_task(task) {}
    qint64 size() const override { return m_size; }
    bool open(OpenMode mode) override { return QIODevice::open(mode | Unbuffered); }

protected:
    qint64 readData(char* data, qint64 wanted) override {
        qint64 copied = 0;
        for (qint64 position = pos(); copied < wanted && position < m_size; position = pos() + copied) {
            // The zip reader asks for one byte at a time.
            if ((position < m_begin || position >= m_begin + m_block.size()) && !turnTo(position))
                return -1;
            const qint64 count = std::min(wanted - copied, m_begin + m_block.size() - position);
            std::memcpy(data + copied, m_block.constData() + (position - m_begin), count);
            copied += count;
        }
        return copied;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    bool turnTo(qint64 position) {
        constexpr qint64 blockSize = 512 << 10;
        constexpr qsizetype mostBlocks = 40;
        const qint64 end = m_size - (m_size - position - 1) / blockSize * blockSize;
        m_begin = std::max<qint64>(0, end - blockSize);
        if (!m_blocks.contains(m_begin))
            m_blocks[m_begin] = m_blocks.size() < mostBlocks ? fetch(m_begin, end) : QByteArray();
        m_block = m_blocks[m_begin];
        return !m_block.isEmpty();
    }

    /// The zip reader is C, so a cancel must not be thrown through it.
    QByteArray fetch(qint64 begin, qint64 end) {
        try {
            return fetchRange(m_urls, begin, end, m_size, m_task);
        } catch (const Cancelled&) {
            return {};
        }
    }

    QList<QUrl> m_urls;
    qint64 m_size;
    const Task& m_task;
    QHash<qint64, QByteArray> m_blocks;
    QByteArray m_block; ///< the one last read, from m_begin
    qint64 m_begin = 0;
};

QByteArray metadataIn(QIODevice& archive) {
    static const QRegularExpression name(R"(^[^/]+\.dist-info/METADATA$)");
    return readZipEntry(archive, name, 8 << 20);
}

} // namespace

QByteArray readWheelMetadata(LockedFile& wheel, const Task& task) {
    if (QByteArray stored = store::metadataOf(wheel); !stored.isEmpty())
        return stored;
    const QUrl first = wheel.links.value(0).url;
    if (QFile file(first.isLocalFile() && !wheel.isReady ? first.toLocalFile() : cache::pathFor(wheel));
        file.exists()) {
        wheel.size = file.size();
        return metadataIn(file);
    }
    const QList<QUrl> urls = mapped(wheel.links, &Link::url);
    const QList<Sample> samples = sampleFiles(urls, {.firstWillDo = !wheel.sha256.isEmpty()}, task);
    for (qsizetype i = 0; i < urls.size(); ++i) {
        RemoteFile file(urls.mid(i), samples[i].size, task);
        QByteArray metadata = samples[i].servesRanges ? metadataIn(file) : QByteArray();
        task.throwIfCancelled();
        if (!metadata.isEmpty()) {
            wheel.size = wheel.size < 0 ? samples[i].size : wheel.size;
            return metadata;
        }
    }
    return {};
}

void fillSizes(QList<LockedFile*> files, const Task& task) {
    files.removeIf([](const LockedFile* file) {
        return file->size >= 0 || file->role != LockedFile::Role::Wheel || file->links.isEmpty();
    });
    const QList<QUrl> urls = mapped(files, [](const LockedFile* wheel) { return wheel->links.first().url; });
    const QList<Sample> samples = sampleFiles(urls, {}, task);
    for (qsizetype i = 0; i < files.size(); ++i)
        files[i]->size = samples[i].size;
}

QList<SourceSpeed> measureLinks(const LockedFile& wheel, const Task& task) {
    const QList<Sample> samples = sampleFiles(mapped(wheel.links, &Link::url), {2 << 20}, task);
    QList<SourceSpeed> speeds;
    for (qsizetype i = 0; i < samples.size(); ++i) {
        if (!wheel.links[i].url.isLocalFile())
            speeds << SourceSpeed{wheel.links[i].source, samples[i].bytesPerSecond};
    }
    return speeds;
}

} // namespace ts
