#pragma once

#include <QFile>
#include <QMap>
#include <QRegularExpression>

#include <quazip/quazip.h>

#include <functional>

namespace ts {

/// The first entry whose name matches; empty when there is none, it is damaged, or it is over `limit` bytes.
QByteArray readZipEntry(QIODevice& archive, const QRegularExpression& name, qint64 limit);
/// A small zip file, in memory. Throws Error.
QByteArray zipOf(const QMap<QString, QByteArray>& entries);

/// Whether the file has a zip's directory, which a download that broke off lacks.
bool isWholeZip(const QString& path);
/// Lets `read` have the first entry of this name, open. False when there is none.
bool withZipEntry(const QString& archive, const QString& name, const std::function<void(QIODevice&)>& read);
/// Empty for a file that is no zip.
QStringList zipEntryNames(const QString& archive);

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
