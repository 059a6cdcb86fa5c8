#include "unpack/member_file.h"

#include "platform/platform.h"
#include "support/files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QtEndian>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

namespace ts {
namespace {

quint32 crcAfter(quint32 crc, QByteArrayView bytes) {
    return crc32_gzip_refl(crc, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

} // namespace

MemberWriter::MemberWriter(const WheelMember& member, const QString& path)
    : m_member(member), m_file(path), m_packedLeft(member.packedSize) {
    // Only a new file will do: one that is there may be linked into an environment.
    const auto create = [&] {
        constexpr auto mode = QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered;
        const auto allButTheUmask = QFile::Permissions::fromInt(0x7777);
        return member.isExecutable && platform::os() != Os::Windows ? m_file.open(mode, allButTheUmask)
                                                                    : m_file.open(mode);
    };
    if (!create() && !(tryMakeFolder(QFileInfo(path).path()) && create()))
        throw CannotUnpack(member.name + ": " + m_file.errorString());
    if (member.isDeflated) {
        m_inflater = std::make_unique_for_overwrite<inflate_state>();
        isal_inflate_init(m_inflater.get());
    }
}

MemberWriter::~MemberWriter() = default;

void MemberWriter::add(QByteArrayView bytes, QByteArray& scratch) {
    constexpr qint64 fixedHeaderSize = 30;
    if (m_headerLeft < 0) {
        if (bytes.size() < fixedHeaderSize || !bytes.startsWith("PK\3\4"))
            throw CannotUnpack(m_member.name + " has no header");
        m_headerLeft = fixedHeaderSize + qFromLittleEndian<quint16>(bytes.data() + 26) +
                       qFromLittleEndian<quint16>(bytes.data() + 28);
    }
    const qint64 skipped = std::min<qint64>(m_headerLeft, bytes.size());
    m_headerLeft -= skipped;
    bytes = bytes.sliced(skipped, std::min(m_packedLeft, bytes.size() - skipped));
    m_packedLeft -= bytes.size();
    if (!m_inflater)
        return write(bytes);

    inflate_state& state = *m_inflater;
    state.next_in = reinterpret_cast<uint8_t*>(const_cast<char*>(bytes.data()));
    state.avail_in = bytes.size();
    // The inflater stops only when it has used all its input or filled the buffer.
    for (bool isFull = true; isFull && state.block_state != ISAL_BLOCK_FINISH; isFull = state.avail_out == 0) {
        state.next_out = reinterpret_cast<uint8_t*>(scratch.data());
        state.avail_out = scratch.size();
        if (isal_inflate(&state) != ISAL_DECOMP_OK)
            throw CannotUnpack(m_member.name + " is damaged");
        write({scratch.constData(), scratch.size() - qsizetype(state.avail_out)});
    }
}

void MemberWriter::write(QByteArrayView bytes) {
    m_written += bytes.size();
    if (m_written > m_member.size)
        throw CannotUnpack(m_member.name + " is larger than its directory says");
    m_crc = crcAfter(m_crc, bytes);
    QElapsedTimer clock;
    clock.start();
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        throw CannotUnpack(m_member.name + ": " + m_file.errorString());
    m_writingNs += clock.nsecsElapsed();
}

void MemberWriter::finish() {
    m_file.close();
    if (m_written != m_member.size || m_crc != m_member.crc)
        throw CannotUnpack(m_member.name + " is damaged");
}

bool isMemberIntact(const WheelMember& member, const QString& path, QByteArray& scratch,
                    const std::function<void(qint64)>& onRead) {
    QFile file(path);
    if (const QFileInfo facts(path);
        !facts.isFile() || facts.size() != member.size || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    quint32 crc = 0;
    for (qint64 left = member.size, count = 0; left > 0; left -= count) {
        count = file.read(scratch.data(), std::min<qint64>(left, scratch.size()));
        if (count <= 0)
            return false;
        crc = crcAfter(crc, {scratch.constData(), count});
        if (onRead)
            onRead(count);
    }
    return crc == member.crc;
}

} // namespace ts
