#pragma once

#include "fetch/coverage.h"
#include "fetch/hasher.h"
#include "unpack/unpacker.h"

#include <QFile>

namespace ts {

/// A download on disk: NAME.part, and NAME.part.json, which says what of it is there.
class PartFile {
public:
    /// Takes up what an earlier run left. `onRead` is called from another thread, when hashing or unpacking has ended.
    PartFile(QString target, qint64 size, std::function<void()> onRead, QString unpackTo = {});

    qint64 size() const { return m_size; }
    const Coverage& coverage() const { return m_coverage; }
    bool isWhole() const { return m_size >= 0 && m_coverage.prefix() == m_size; }
    /// The server's mark of the file's version, kept for files that have no hash.
    QString validator;

    void setSize(qint64 size) { m_size = size; }
    /// Throws Error.
    void write(qint64 position, QByteArrayView bytes, int source);
    void discard(int source);
    void discardAll(qint64 size);
    void saveState();

    /// Keeps the hash up with the data, and gives it once the file is whole and hashed.
    std::optional<QString> hash();
    /// The same for unpacking. Gives whether that has ended, or is not wanted.
    bool unpack();
    /// The bytes that should be fetched before the others, so that unpacking can start.
    Span awaited() const;
    void addUnpackingTo(Progress::Unpacking& progress) const;
    /// Gives the file its real name. For a wheel that has been unpacked, it gives what the folder holds.
    std::optional<WheelDirectory> commit();

private:
    void stopReading();

    QString m_target;
    QFile m_file;
    qint64 m_size;
    Coverage m_coverage;
    bool m_unsaved = false;
    std::function<void()> m_onRead;
    QString m_unpackTo;
    // Both start again whenever bytes are discarded, so what is unpacked is what has been hashed.
    std::unique_ptr<Hasher> m_hasher;
    std::unique_ptr<Unpacker> m_unpacker;
};

} // namespace ts
