// Spares reading gigabytes again for an environment that follows soon after another. An entry's file "states" lists
// what the system said of each file while it was known to be right. That counts only until the machine restarts,
// because a power cut can lose a file's bytes and keep its size and times.
#include "fetch/store.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/parallel.h"

#include <QDataStream>
#include <QDateTime>
#include <QDeadlineTimer>

namespace ts::store {
namespace {

/// When the system's steady clock started. It also moves with sleep and when the time is set, which costs one reading.
qint64 bootTimeMs() {
    return QDateTime::currentMSecsSinceEpoch() - QDeadlineTimer::current().deadline();
}

std::vector<platform::FileState> statesOf(const Entry& entry, const QList<WheelMember>& members) {
    std::vector<platform::FileState> states(members.size());
    const QString folder = entry.files() + '/';
    inParallel(members.size(), fileThreads(),
               [&](qsizetype i) { states[i] = platform::stateOf(folder + members[i].name); });
    return states;
}

} // namespace

void noteCheckStarts(const Entry& entry) {
    writeScratchFile(entry.folder + "/checked", "The files that were written after this one have not been checked.\n");
}

void recordStates(const Entry& entry, const QList<WheelMember>& members) {
    const qint64 checked = platform::stateOf(entry.folder + "/checked").written;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << bootTimeMs();
    for (const platform::FileState& state : statesOf(entry, members))
        stream << (state.written <= checked ? state.size : -1) << state.written << state.changed;
    writeScratchFile(entry.folder + "/states", bytes);
}

QList<WheelMember> membersInDoubt(const Entry& entry, const QList<WheelMember>& members) {
    constexpr qint64 clockDriftMs = 2000;
    QDataStream stream(readFile(entry.folder + "/states"));
    qint64 bootTime = 0;
    stream >> bootTime;
    if (bootTime < bootTimeMs() - clockDriftMs || bootTime > bootTimeMs() + clockDriftMs)
        return members;
    QList<WheelMember> doubted;
    for (qsizetype i = 0; const platform::FileState& state : statesOf(entry, members)) {
        platform::FileState recorded;
        stream >> recorded.size >> recorded.written >> recorded.changed;
        if (stream.status() != QDataStream::Ok || state != recorded)
            doubted << members[i];
        ++i;
    }
    return doubted;
}

} // namespace ts::store
