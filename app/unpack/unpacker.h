#pragma once

#include "model/task.h"
#include "unpack/wheel_directory.h"

#include <optional>

namespace ts {

/// Unpacks a wheel on several threads while its bytes are still arriving, in any order. Bytes that it has been told of
/// must not change while it lives. Its folder goes with it, unless it is kept.
class Unpacker {
public:
    /// Empties `folder`. `onEnd` is called from another thread.
    Unpacker(QString wheel, QString folder, std::function<void()> onEnd);
    ~Unpacker();
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;

    /// The wheel has `size` bytes, of which `present` are on disk. Those spans are in order, and do not touch.
    void advance(qint64 size, const QList<Span>& present);
    /// The bytes without which it cannot start; empty once it has read the wheel's directory.
    Span awaited(qint64 size) const;

    /// Whether all is unpacked, or the wheel has turned out not to be ours to unpack.
    bool hasEnded() const;
    /// Once it has ended: keeps the folder and says what it holds or, with nothing, logs why the wheel was left.
    std::optional<WheelDirectory> keep();

    /// Adds this wheel's figures to those of the others that are being unpacked.
    void addTo(Progress::Unpacking& progress, qint64 size) const;

private:
    struct Batch;
    struct Work;
    void readDirectory(qint64 size, const QList<Span>& present);

    std::shared_ptr<Work> m_work; ///< shared with the threads' queue, which may outlast this object
    Span m_directorySpan;
    bool m_isKept = false;
};

} // namespace ts
