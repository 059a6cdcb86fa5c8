#include "fetch/part_file.h"

#include "model/json.h"
#include "platform/platform.h"
#include "support/files.h"

#include <QFileInfo>

namespace ts {

PartFile::PartFile(QString target, qint64 size, std::function<void()> onRead, QString unpackTo)
    : m_target(std::move(target)), m_file(m_target + ".part"), m_size(size), m_onRead(std::move(onRead)),
      m_unpackTo(std::move(unpackTo)) {
    const QJsonObject state = readJson(m_file.fileName() + ".json");
    const qint64 savedSize = state["size"].toInteger(-1);
    if (state["format"] != 1 || savedSize < 0 || (size >= 0 && size != savedSize))
        return;
    m_size = savedSize;
    validator = state["validator"].toString();
    qint64 reached = 0;
    for (const QJsonValue pair : state["have"].toArray()) {
        const Span span{std::max(reached, pair[0].toInteger()), std::min({pair[1].toInteger(), m_size, m_file.size()})};
        m_coverage.add(span, Coverage::earlierRun);
        reached = std::max(reached, span.end);
    }
}

void PartFile::write(qint64 position, QByteArrayView bytes, int source) {
    if (!m_file.isOpen()) {
        makeFolder(QFileInfo(m_target).path());
        openToWrite(m_file, QIODevice::ReadWrite | QIODevice::Unbuffered);
        platform::makeSparse(m_file);
    }
    if (!m_file.seek(position) || m_file.write(bytes.data(), bytes.size()) != bytes.size())
        throw Error::cannotWrite(m_file.fileName(), m_file.errorString());
    m_coverage.add({position, position + bytes.size()}, source);
    m_unsaved = true;
}

void PartFile::stopReading() {
    m_hasher.reset();
    m_unpacker.reset();
}

void PartFile::discard(int source) {
    stopReading();
    m_coverage.removeSource(source);
    m_unsaved = true;
    saveState();
}

void PartFile::discardAll(qint64 size) {
    stopReading();
    m_coverage = {};
    m_size = size;
    m_unsaved = false;
    validator.clear();
    QFile::remove(m_file.fileName() + ".json");
    m_file.remove();
}

void PartFile::saveState() {
    if (!m_unsaved)
        return;
    const auto have = json::array(m_coverage.spans(), [](const Span& span) {
        return QJsonArray{span.begin, span.end};
    });
    const QJsonObject state{{"format", 1}, {"size", m_size}, {"validator", validator}, {"have", have}};
    // Not synced to the disk, which would hold up the download: after a power cut the hash catches any lost bytes.
    QFile file(m_file.fileName() + ".new");
    if (file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(state).toJson(QJsonDocument::Compact)) > 0 &&
        file.flush()) {
        file.close();
        // While a virus scanner holds either file, the state waits for the next call, and the download goes on.
        m_unsaved = !platform::replaceFile(file.fileName(), m_file.fileName() + ".json", platform::Patience::zero());
    }
}

std::optional<QString> PartFile::hash() {
    const qint64 prefix = m_coverage.prefix();
    if (prefix == 0)
        return std::nullopt;
    if (!m_hasher)
        m_hasher = std::make_unique<Hasher>(m_file.fileName(), m_onRead);
    m_hasher->advance(prefix, prefix == m_size);
    return m_hasher->result();
}

bool PartFile::unpack() {
    if (m_unpackTo.isEmpty() || m_size <= 0)
        return true;
    if (!m_unpacker)
        m_unpacker = std::make_unique<Unpacker>(m_file.fileName(), m_unpackTo, m_onRead);
    m_unpacker->advance(m_size, m_coverage.spans());
    return m_unpacker->hasEnded();
}

Span PartFile::awaited() const {
    // A smaller wheel is unpacked in a moment, which is not worth a further request.
    constexpr qint64 worthUnpackingEarly = 8'000'000;
    return m_unpacker && m_size >= worthUnpackingEarly ? m_unpacker->awaited(m_size) : Span();
}

void PartFile::addUnpackingTo(Progress::Unpacking& progress) const {
    if (m_unpacker) {
        m_unpacker->addTo(progress, m_size);
    } else if (!m_unpackTo.isEmpty() && m_size > 0) {
        progress.total += m_size;
        progress.done += isWhole() ? m_size : 0;
    }
}

std::optional<WheelDirectory> PartFile::commit() {
    auto unpacked = m_unpacker ? m_unpacker->keep() : std::nullopt;
    stopReading();
    m_file.close();
    if (m_file.size() != m_size) {
        openToWrite(m_file, QIODevice::ReadWrite);
        if (!m_file.resize(m_size))
            throw Error::cannotWrite(m_target, m_file.errorString());
        m_file.close();
    }
    platform::putInPlace(m_file.fileName(), m_target);
    m_unsaved = false;
    // A state that a scanner keeps from going is harmless, since it counts only for bytes that NAME.part has.
    for (const char* ending : {".json", ".new"})
        QFile::remove(m_file.fileName() + ending);
    return unpacked;
}

} // namespace ts
