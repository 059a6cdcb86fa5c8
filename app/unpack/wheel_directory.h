// Reads a wheel's zip directory from bare bytes. QuaZip needs the whole file, and does not tell where a member lies.
#pragma once

#include "model/span.h"

#include <QList>
#include <QString>

#include <stdexcept>

namespace ts {

/// Why a wheel is not ours to unpack, for the log. uv or pip then gets the wheel, and names any fault to the user.
struct CannotUnpack : std::runtime_error {
    explicit CannotUnpack(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

struct WheelMember {
    QString name; ///< a relative path that stays inside its folder on every system
    Span span;    ///< from its local header to the next member's
    qint64 packedSize = 0;
    qint64 size = 0;
    quint32 crc = 0;
    bool isDeflated = false;
    bool isExecutable = false;

    /// Whether it lies in .dist-info or .data, whose files an installer rewrites or moves.
    bool needsInstaller() const;
};

struct WheelDirectory {
    QByteArray bytes;           ///< as the wheel has it
    qint64 offset = 0;          ///< of those bytes in the wheel
    QList<WheelMember> members; ///< the files, in the wheel's order
    QString distInfo;

    /// So many of a zip's last bytes always tell where its directory is.
    static constexpr qint64 tailSize = 66'000;
    static constexpr qint64 largest = 32 << 20;

    /// Both throw CannotUnpack.
    static Span locate(const QByteArray& tail, qint64 wheelSize);
    static WheelDirectory parse(const QByteArray& bytes, qint64 offset);

    /// The member of this name in .dist-info; null when there is none.
    const WheelMember* described(const QString& name) const;
};

} // namespace ts
