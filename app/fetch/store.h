// The cache's unpacked wheels, which environments share. store/KEY has the wheel's KEY in the cache, and holds its
// files, its zip directory and, once all is there and the hash is right, wheel.json.
#pragma once

#include "model/lock.h"
#include "model/task.h"
#include "unpack/wheel_directory.h"

#include <optional>

namespace ts::store {

struct Entry {
    QString folder;
    QString sha256; ///< of the wheel; empty for what an interrupted run has left
    qint64 wheelBytes = 0;
    qint64 unpackedBytes = 0;
    qint64 directoryOffset = 0;

    static Entry at(const QString& folder);
    /// With an empty `sha256` when the store lacks the wheel. The files are not checked.
    static Entry of(const LockedFile& wheel);

    bool isComplete() const { return !sha256.isEmpty(); }
    QString files() const { return folder + "/files"; }
    qint64 bytesOnDisk() const;
    /// Nothing when it is damaged.
    std::optional<WheelDirectory> directory() const;
    /// Takes the entry out of use, and leaves its files.
    void withdraw() const;
};

QList<Entry> entries();
/// Whether the store lists the wheel. The files are not checked.
bool has(const LockedFile& wheel);

/// Whether the file is a wheel that is large enough to be worth sharing.
bool suits(const LockedFile& file);
/// Enters a wheel that has been unpacked into its entry's files(), and whose hash has been checked. A wheel that this
/// run downloaded is then deleted.
void add(LockedFile& wheel, const WheelDirectory& directory);
/// Unpacks and enters wheels that are ready. One that cannot be unpacked here stays as it is.
void unpack(const QList<LockedFile*>& wheels, const Task& task);
/// The wheel's METADATA file; empty when the store lacks it. Fills in the wheel's size.
QByteArray metadataOf(LockedFile& wheel);

// ---- store_check.cpp
/// Makes the wheel ready if the store has it, after reading each file that may have changed against its CRC-32. With
/// `mayDownload`, a few files that were changed through an environment's hard links are fetched again.
bool find(LockedFile& wheel, bool mayDownload, const Task& task);

// ---- store_states.cpp. `members` are all of the entry's.
/// Those that may have changed since recordStates().
QList<WheelMember> membersInDoubt(const Entry& entry, const QList<WheelMember>& members);
/// recordStates() vouches for no file that is written after this call.
void noteCheckStarts(const Entry& entry);
/// For an entry that this run has checked or unpacked. It comes after linking, which changes the files' states too.
void recordStates(const Entry& entry, const QList<WheelMember>& members);

// ---- store_install.cpp. uv or pip installs a wheel's .dist-info and .data, which gives it scripts and a record like
// any other package. Its other files are then added from the store. Both throw Error.
/// Writes a wheel of just those two folders, and gives its path.
QString writeInstallersPart(const LockedFile& wheel, const QString& folder);
/// Puts the other files beside each wheel's .dist-info below `prefix`, and lists them in its RECORD.
void addSharedFiles(const QList<LockedFile>& wheels, const QString& prefix, const Task& task);

// ---- store_usage.cpp
struct Usage {
    qint64 bytes = 0;
    qint64 unusedBytes = 0; ///< in entries that no known environment was installed from
};
Usage usage();
/// How much of the environment stays on the disk, in the store, when the environment is deleted.
qint64 bytesSharedWith(const QString& env);
/// Deletes the unused entries. Throws an Error while another copy of TorchSetup is at work.
void prune();

// ---- wheel_record.cpp
/// The hashes that a wheel's RECORD gives, such as "sha256=…", by path.
QHash<QString, QString> hashesInRecord(const QByteArray& record);
/// A RECORD's lines for these members.
QByteArray recordOf(const QList<WheelMember>& members, const QHash<QString, QString>& hashes);

} // namespace ts::store
