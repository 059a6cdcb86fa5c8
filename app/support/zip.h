#pragma once

#include "model/task.h"

#include <QFile>
#include <QMap>
#include <QRegularExpression>

#include <quazip/quazip.h>

#include <functional>

namespace ts {

/// The first entry whose name matches; empty when there is none, it is damaged, or it is over `limit` bytes.
QByteArray readZipEntry(QIODevice& archive, const QRegularExpression& name, qint64 limit);
/// The start of the entry of this name, up to `limit` bytes; empty when there is none.
QByteArray readZipEntry(const QString& archive, const QString& name, qint64 limit);
/// A small zip file, in memory. Throws Error.
QByteArray zipOf(const QMap<QString, QByteArray>& entries, const QStringList& executables = {});

/// Lets `read` have the first entry of this name, open. False when there is none.
bool withZipEntry(const QString& archive, const QString& name, const std::function<void(QIODevice&)>& read);
/// Empty for a file that is no zip, or whose download broke off before the zip's directory.
QStringList zipEntryNames(const QString& archive);

/// Whether every entry unpacks to its own size and checksum.
bool isZipIntact(const QString& archive, const Task& task);

/// Writes a Zip64 file of any size, without compression. All throw Error.
class LargeZip {
public:
    explicit LargeZip(const QString& path);

    void add(const QString& name, bool executable, const std::function<void(QIODevice&)>& write);
    void finish();

private:
    void check(bool ok) const;

    QFile m_file;
    QuaZip m_zip{&m_file};
};

} // namespace ts
