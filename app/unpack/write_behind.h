#pragma once

#include "unpack/member_file.h"

namespace ts {

/// Sends a large member's bytes to the disk as they are written, so that the same memory serves for the next ones.
/// That pays where fresh memory is slow to get, as in a virtual machine that gives free memory back to its host.
/// Elsewhere the bytes are better kept in memory, since verification loads the libraries next. So it starts only once
/// writing has proved slower than inflating. Nothing ever waits for it.
class WriteBehind {
public:
    /// Called after each block, with the time that the block took in all.
    void follow(const MemberWriter& writer, qint64 blockNs);

private:
    qint64 m_released = 0;
    qint64 m_busyNs = 0;
    // The writer's figures when its pace was last judged.
    qint64 m_judgedBytes = 0;
    qint64 m_judgedWritingNs = 0;
};

} // namespace ts
