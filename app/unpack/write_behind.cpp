#include "unpack/write_behind.h"

#include "platform/platform.h"

#include <QThreadPool>

namespace ts {
namespace {

constexpr qint64 releasedAtOnce = 8 << 20;
constexpr qint64 judgedAtOnce = 16 << 20;

/// It holds for the whole machine, and writing is quick again while memory is being reused.
std::atomic_bool isWritingSlow = false;

QThreadPool& releasingThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(4);
    return pool;
}

} // namespace

void WriteBehind::follow(const MemberWriter& writer, qint64 blockNs) {
    m_busyNs += blockNs;
    if (writer.written() - m_judgedBytes >= judgedAtOnce) {
        const qint64 writingNs = writer.writingNs() - std::exchange(m_judgedWritingNs, writer.writingNs());
        if (2 * writingNs > std::exchange(m_busyNs, 0))
            isWritingSlow = true;
        m_judgedBytes = writer.written();
    }
    // A disk that cannot keep up has all threads busy, and then gets no further work from here.
    if (const Span span{m_released, m_released + releasedAtOnce};
        isWritingSlow && span.end <= writer.written() &&
        releasingThreads().tryStart([path = writer.path(), span] { platform::releaseFromMemory(path, span); }))
        m_released = span.end;
}

} // namespace ts
