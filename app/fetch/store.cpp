#include "fetch/store.h"

#include "fetch/cache.h"
#include "fetch/fetch.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "unpack/member_file.h"
#include "unpack/unpacker.h"

#include <QJsonDocument>
#include <QSemaphore>
#include <QThreadPool>

#include <list>

namespace ts::store {

Entry Entry::at(const QString& folder) {
    const QJsonObject json = readJson(folder + "/wheel.json");
    if (json["format"] != 1)
        return {folder};
    return {folder, json["sha256"].toString(), json["size"].toInteger(), json["unpackedSize"].toInteger(),
            json["directoryOffset"].toInteger()};
}

Entry Entry::of(const LockedFile& wheel) {
    Entry entry = at(home::cache() + "/store/" + QFileInfo(cache::pathFor(wheel)).dir().dirName());
    return wheel.sha256.isEmpty() || wheel.sha256 == entry.sha256 ? entry : Entry{entry.folder};
}

qint64 Entry::bytesOnDisk() const {
    return isComplete() ? unpackedBytes : folderSize(folder);
}

std::optional<WheelDirectory> Entry::directory() const {
    try {
        WheelDirectory read = WheelDirectory::parse(readFile(folder + "/directory"), directoryOffset);
        if (sumOf(read.members, &WheelMember::size) == unpackedBytes)
            return read;
    } catch (const CannotUnpack& reason) {
        log::info(folder + ": " + reason.what());
    }
    return std::nullopt;
}

void Entry::withdraw() const {
    if (!discardFile(folder + "/wheel.json"))
        throw Error::cannotWrite(folder, qt_error_string());
}

QList<Entry> entries() {
    return mapped(cache::storeFolders(), Entry::at);
}

bool has(const LockedFile& wheel) {
    return Entry::of(wheel).isComplete();
}

bool suits(const LockedFile& file) {
    constexpr qint64 smallestWheel = 1'000'000;
    return file.role == LockedFile::Role::Wheel && cache::pathFor(file).startsWith(home::cache() + "/files/") &&
           std::max(file.size, QFileInfo(file.path).size()) >= smallestWheel;
}

void add(LockedFile& wheel, const WheelDirectory& directory) {
    const QString folder = Entry::of(wheel).folder;
    wheel.size = QFileInfo(wheel.path).size();
    const QJsonObject json{{"format", 1},
                           {"name", wheel.fileName},
                           {"sha256", wheel.sha256},
                           {"size", wheel.size},
                           {"unpackedSize", sumOf(directory.members, &WheelMember::size)},
                           {"directoryOffset", directory.offset}};
    // Nothing is synced to the disk: what a power cut loses, the check before the next use finds.
    writeScratchFile(folder + "/directory", directory.bytes);
    writeScratchFile(folder + "/wheel.json", QJsonDocument(json).toJson());
    noteCheckStarts({folder});
    wheel.isReady = wheel.isInStore = true;
    if (!wheel.isDownloaded)
        return;
    // Deleting gigabytes takes a while, and the downloader may be waiting. The program's end waits for this pool.
    static QThreadPool deleting;
    deleting.start([path = wheel.path] {
        if (discardFile(path))
            QFile::remove(hashNote(path));
        QDir().rmdir(QFileInfo(path).path());
    });
}

void unpack(const QList<LockedFile*>& wheels, const Task& task) {
    constexpr int tickMs = 200;
    QSemaphore ended;
    std::list<Unpacker> unpackers;
    const QList<qint64> sizes = mapped(wheels, [](const LockedFile* wheel) { return QFileInfo(wheel->path).size(); });
    for (qsizetype i = 0; i < wheels.size(); ++i) {
        const Entry entry = Entry::of(*wheels[i]);
        entry.withdraw();
        unpackers.emplace_back(wheels[i]->path, entry.files(), [&] { ended.release(); })
            .advance(sizes[i], {{0, sizes[i]}});
    }
    for (; !std::ranges::all_of(unpackers, &Unpacker::hasEnded); ended.tryAcquire(1, tickMs)) {
        task.throwIfCancelled();
        Progress progress{.status = Text::tr("Unpacking the packages")};
        for (qsizetype i = 0; const Unpacker& unpacker : unpackers)
            unpacker.addTo(progress.unpacking, sizes[i++]);
        task.report(progress);
    }
    for (qsizetype i = 0; Unpacker & unpacker : unpackers) {
        if (const auto directory = unpacker.keep())
            add(*wheels[i], *directory);
        ++i;
    }
}

QByteArray metadataOf(LockedFile& wheel) {
    const Entry entry = Entry::of(wheel);
    const auto directory = entry.isComplete() ? entry.directory() : std::nullopt;
    if (!directory)
        return {};
    const WheelMember& member = *directory->described("METADATA");
    const QString path = entry.files() + '/' + member.name;
    if (QByteArray scratch(unpackBlockSize, Qt::Uninitialized); !isMemberIntact(member, path, scratch))
        return {};
    wheel.size = entry.wheelBytes;
    return readFile(path);
}

} // namespace ts::store
