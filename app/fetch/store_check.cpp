// Checks an entry of the store before it is used again, and mends small damage.
#include "fetch/cache.h"
#include "fetch/hasher.h"
#include "fetch/proxy.h"
#include "fetch/sample.h"
#include "fetch/store.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/log.h"
#include "support/parallel.h"
#include "unpack/member_file.h"

#include <mutex>

namespace ts::store {
namespace {

QList<WheelMember> damagedMembers(const Entry& entry, QList<WheelMember> members, const Text& status,
                                  const Task& task) {
    // The largest go first, one to a thread, and the many small ones in runs.
    constexpr qint64 runBytes = 4 << 20;
    std::ranges::stable_sort(members, std::greater(), [](const WheelMember& member) { return member.size / runBytes; });
    QList<QList<WheelMember>> runs;
    for (qint64 bytes = runBytes; const WheelMember& member : members) {
        if (bytes >= runBytes) {
            runs.emplace_back();
            bytes = 0;
        }
        runs.last() << member;
        bytes += member.size;
    }
    QList<WheelMember> damaged;
    std::mutex mutex;
    std::atomic<qint64> done = 0;
    const std::function<void(qint64)> count = [&](qint64 bytes) {
        done += bytes;
        task.throwIfCancelled();
    };
    const auto checkRun = [&](qsizetype run) {
        QByteArray scratch(unpackBlockSize, Qt::Uninitialized);
        for (const WheelMember& member : runs.at(run)) {
            if (isMemberIntact(member, entry.files() + '/' + member.name, scratch, count))
                continue;
            const std::lock_guard lock(mutex);
            damaged << member;
        }
    };
    task.status(status);
    inParallel(runs.size(), fileThreads(), checkRun,
               byteReporter(status, done, sumOf(members, &WheelMember::size), task));
    return damaged;
}

/// As a RECORD writes it.
QString recordedHashOf(const QString& path, const Task& task) {
    constexpr auto options = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
    return "sha256=" + QByteArray::fromHex(hashFile(path, task).toLatin1()).toBase64(options);
}

/// Fetches these members alone. The wheel's own hash has vouched for its RECORD, and that vouches for them.
bool fetchMembers(const LockedFile& wheel, const Entry& entry, const WheelDirectory& directory,
                  const QList<WheelMember>& damaged, const Task& task) {
    constexpr qsizetype mostMembers = 50;
    constexpr qint64 mostBytes = 16 << 20;
    const QString record = directory.described("RECORD")->name;
    if (damaged.size() > mostMembers || sumOf(damaged, &WheelMember::packedSize) > mostBytes ||
        containsBy(damaged, record, &WheelMember::name))
        return false;
    const auto hashes = hashesInRecord(readFile(entry.files() + '/' + record));
    QList<QUrl> urls = mapped(wheel.links, &Link::url);
    applyNetworkSettings(UserSettings::read());
    QByteArray scratch(unpackBlockSize, Qt::Uninitialized);
    const QString fresh = entry.files() + '/' + directory.distInfo + "/.torchsetup-new";
    for (const WheelMember& member : damaged) {
        task.status(Text::tr("Downloading %1").arg(member.name));
        try {
            discardFile(fresh);
            MemberWriter writer(member, fresh);
            writer.add(fetchRange(urls, member.span.begin, member.span.end, entry.wheelBytes, task), scratch);
            writer.finish();
        } catch (const CannotUnpack& reason) {
            log::info(reason.what());
            return false;
        }
        const QString path = entry.files() + '/' + member.name;
        if (recordedHashOf(fresh, task) != hashes.value(member.name) || !tryMakeFolder(QFileInfo(path).path()) ||
            !platform::replaceFile(fresh, path))
            return false;
    }
    return true;
}

} // namespace

bool find(LockedFile& wheel, bool mayDownload, const Task& task) {
    const Entry entry = wheel.role == LockedFile::Role::Wheel ? Entry::of(wheel) : Entry();
    if (!entry.isComplete())
        return false;
    noteCheckStarts(entry);
    const auto directory = entry.directory();
    const QList<WheelMember> damaged = directory ? damagedMembers(entry, membersInDoubt(entry, directory->members),
                                                                  Text::tr("Checking %1").arg(wheel.fileName), task)
                                                 : QList<WheelMember>();
    if (!directory || !damaged.isEmpty()) {
        log::info(wheel.fileName +
                  " has changed in the store: " + mapped(damaged.mid(0, 10), &WheelMember::name).join(", "));
        const bool isOnDisk = QFile::exists(cache::pathFor(wheel)) ||
                              std::ranges::any_of(wheel.links, [](const Link& link) { return link.url.isLocalFile(); });
        if (!directory || isOnDisk || !mayDownload || !fetchMembers(wheel, entry, *directory, damaged, task)) {
            entry.withdraw();
            return false;
        }
    }
    wheel.path = cache::pathFor(wheel);
    wheel.sha256 = entry.sha256;
    wheel.size = entry.wheelBytes;
    return wheel.isReady = wheel.isInStore = true;
}

} // namespace ts::store
