#include "support/zip.h"

#include "support/files.h"

#include <QBuffer>
#include <QFileInfo>

#include <quazip/quazipfile.h>

namespace ts {
namespace {

/// Only an ordinary file is opened, since a named pipe would block.
bool openZipFile(QuaZip& zip) {
    return QFileInfo(zip.getZipName()).isFile() && zip.open(QuaZip::mdUnzip);
}

QuaZipNewInfo newEntry(const QString& name, bool executable) {
    QuaZipNewInfo info(name);
    info.externalAttr = (executable ? 0100755U : 0100644U) << 16; // a zip keeps the Unix mode in the upper half
    return info;
}

} // namespace

QByteArray readZipEntry(QIODevice& archive, const QRegularExpression& name, qint64 limit) {
    QuaZip zip(&archive);
    if (!zip.open(QuaZip::mdUnzip))
        return {};
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        if (!zip.getCurrentFileName().contains(name))
            continue;
        QuaZipFile file(&zip);
        if (!file.open(QIODevice::ReadOnly) || file.usize() > limit)
            return {};
        const QByteArray bytes = file.read(file.usize());
        const bool whole = bytes.size() == file.usize();
        file.close();
        return whole && file.getZipError() == UNZ_OK ? bytes : QByteArray();
    }
    return {};
}

QByteArray zipOf(const QMap<QString, QByteArray>& entries, const QStringList& executables) {
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.setUtf8Enabled(true);
    bool ok = zip.open(QuaZip::mdCreate);
    for (const auto& [name, bytes] : entries.asKeyValueRange()) {
        QuaZipFile file(&zip);
        ok = ok && file.open(QIODevice::WriteOnly, newEntry(name, executables.contains(name))) &&
             file.write(bytes) == bytes.size();
    }
    zip.close();
    if (!ok || zip.getZipError() != ZIP_OK)
        throw Error::cannotWrite("zip", QString::number(zip.getZipError()));
    return buffer.data();
}

bool withZipEntry(const QString& archive, const QString& name, const std::function<void(QIODevice&)>& read) {
    QuaZip zip(archive);
    QuaZipFile file(&zip);
    const bool found = openZipFile(zip) && zip.setCurrentFile(name, QuaZip::csSensitive) && file.open(QFile::ReadOnly);
    if (found)
        read(file);
    return found;
}

QByteArray readZipEntry(const QString& archive, const QString& name, qint64 limit) {
    QByteArray bytes;
    withZipEntry(archive, name, [&](QIODevice& entry) { bytes = entry.read(limit); });
    return bytes;
}

QStringList zipEntryNames(const QString& archive) {
    QuaZip zip(archive);
    return openZipFile(zip) ? zip.getFileNameList() : QStringList();
}

bool isZipIntact(const QString& archive, const Task& task) {
    QuaZip zip(archive);
    if (!openZipFile(zip))
        return false;
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        QuaZipFile file(&zip);
        if (!file.open(QIODevice::ReadOnly))
            return false;
        qint64 left = file.usize();
        for (qint64 count = 0; left >= 0 && (count = file.read(buffer.data(), buffer.size())) > 0; left -= count)
            task.throwIfCancelled();
        file.close();
        if (left != 0 || file.getZipError() != UNZ_OK)
            return false;
    }
    return zip.getZipError() == UNZ_OK;
}

LargeZip::LargeZip(const QString& path) : m_file(path) {
    m_zip.setZip64Enabled(true);
    m_zip.setUtf8Enabled(true);
    m_zip.setDataDescriptorWritingEnabled(false);
    m_zip.setAutoClose(false);
    check(m_file.open(QIODevice::WriteOnly) && m_zip.open(QuaZip::mdCreate));
}

void LargeZip::add(const QString& name, bool executable, const std::function<void(QIODevice&)>& write) {
    QuaZipFile entry(&m_zip);
    constexpr int stored = 0;
    check(entry.open(QIODevice::WriteOnly, newEntry(name, executable), nullptr, 0, stored, 0));
    write(entry);
    entry.close();
    check(entry.getZipError() == ZIP_OK);
}

void LargeZip::finish() {
    m_zip.close();
    check(m_zip.getZipError() == ZIP_OK && m_file.flush());
    m_file.close();
}

void LargeZip::check(bool ok) const {
    if (!ok)
        throw Error::cannotWrite(m_file.fileName(), m_file.errorString());
}

} // namespace ts
