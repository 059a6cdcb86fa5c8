// A wheel's member as a file on disk: writing it, and checking it later.
#pragma once

#include "unpack/wheel_directory.h"

#include <QFile>

#include <functional>
#include <memory>

struct inflate_state;

namespace ts {

/// A size of buffer that stays in the processor's cache between inflating, summing and writing.
constexpr qint64 unpackBlockSize = 256 << 10;

/// Inflates a member into a new file as its bytes come. Throws CannotUnpack.
class MemberWriter {
public:
    MemberWriter(const WheelMember& member, const QString& path);
    ~MemberWriter();

    /// Takes the next bytes of the member's span; the first call needs at least 30. `scratch` is any buffer.
    void add(QByteArrayView bytes, QByteArray& scratch);
    /// Checks the size and the CRC-32.
    void finish();

    QString path() const { return m_file.fileName(); }
    qint64 written() const { return m_written; }
    /// The time that the system has taken over those bytes.
    qint64 writingNs() const { return m_writingNs; }

private:
    void write(QByteArrayView bytes);

    const WheelMember& m_member;
    QFile m_file;
    std::unique_ptr<inflate_state> m_inflater; ///< null for a member that is not compressed
    qint64 m_headerLeft = -1;                  ///< unknown at first
    qint64 m_packedLeft;
    qint64 m_written = 0;
    qint64 m_writingNs = 0;
    quint32 m_crc = 0;
};

/// Whether the file has the member's size and CRC-32. `onRead` gets the size of each block, and may throw.
bool isMemberIntact(const WheelMember& member, const QString& path, QByteArray& scratch,
                    const std::function<void(qint64)>& onRead = {});

} // namespace ts
