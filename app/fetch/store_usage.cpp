// Which entries of the store the environments use. Their records tell, since a clone leaves no trace on its original.
#include "fetch/store.h"
#include "journal/known.h"
#include "probe/environment.h"
#include "support/files.h"
#include "support/home.h"
#include "support/share.h"

namespace ts::store {
namespace {

QSet<QString> wheelHashesIn(const QString& env) {
    QSet<QString> hashes;
    try {
        const EnvironmentRecord record = readRecord(env).value_or(EnvironmentRecord());
        for (const PackageOrigin& origin : record.origins)
            hashes << origin.sha256;
        for (const RecordedWheel& wheel : record.wheels)
            hashes << wheel.sha256;
    } catch (const Error&) {
        // A newer release's record cannot be read. Its environment keeps its files whatever becomes of the store.
    }
    hashes.remove({});
    return hashes;
}

QList<Entry> unusedAmong(const QList<Entry>& all) {
    QSet<QString> used;
    for (const journal::KnownEnvironment& env : journal::knownEnvironments())
        used += wheelHashesIn(env.folder);
    return filtered(all, [&](const Entry& entry) { return !used.contains(entry.sha256); });
}

} // namespace

Usage usage() {
    const QList<Entry> all = entries();
    return {sumOf(all, &Entry::bytesOnDisk), sumOf(unusedAmong(all), &Entry::bytesOnDisk)};
}

qint64 bytesSharedWith(const QString& env) {
    const QSet<QString> used = canShareFiles(home::cache(), env) ? wheelHashesIn(env) : QSet<QString>();
    return sumOf(entries(), [&](const Entry& entry) { return used.contains(entry.sha256) ? entry.unpackedBytes : 0; });
}

void prune() {
    const auto lock = home::lock();
    for (const Entry& entry : unusedAmong(entries())) {
        entry.withdraw();
        if (!discardFolder(entry.folder))
            throw Error::cannotWrite(entry.folder, qt_error_string());
    }
}

} // namespace ts::store
