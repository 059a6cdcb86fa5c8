#include "support/files.h"

#include "platform/platform.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <mutex>

namespace ts {
namespace {

[[noreturn]] void refuseLargeFile(const QString& path, qint64 limit) {
    throw Error::usage("file-too-large",
                       Text::tr("%1 is larger than the limit of %2 MiB.").arg(nativePath(path), limit >> 20),
                       Text::tr("Check that it is the right file."));
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    // UTF-16 without a BOM: the text is mostly ASCII, so every other byte is zero.
    if (const qsizetype zero = bytes.indexOf('\0'); !encoding && zero >= 0 && bytes.count('\0') >= bytes.size() / 4)
        encoding = zero % 2 == 1 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError() && !encoding)
        text = platform::fromGbk(bytes).value_or(text);
    return text.remove(QChar::ByteOrderMark).remove(QChar(0x1a)).replace("\r\n", "\n").replace('\r', '\n');
}

void openUserFile(QFile& file) {
    // Opening a named pipe can wait for ever. The pipes that a shell makes, such as /dev/stdin, have a writer.
    const QString path = file.fileName();
    const bool special =
        file.exists() && !QFileInfo(path).isFile() && !path.contains(QRegularExpression("^/(dev|proc)/"));
    if (special || !file.open(QIODevice::ReadOnly)) {
        const Text reason = special ? Text::tr("It is not an ordinary file.") : file.errorString();
        throw Error::usage("cannot-read", Text::tr("Cannot read %1: %2").arg(nativePath(path), reason),
                           Text::tr("Check the file's name and that you may read it."));
    }
}

QString readUserFile(const QString& path) {
    QFile file(path);
    openUserFile(file);
    const QByteArray bytes = file.read(largestUserFile + 1);
    if (bytes.size() > largestUserFile)
        refuseLargeFile(path, largestUserFile);
    // Text copied from a chat or a README keeps its code fence.
    static const QRegularExpression fence(R"((?m)^```\w*[ \t]*$)");
    return decodeText(bytes).remove(fence);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() > largestFileInMemory)
        refuseLargeFile(path, largestFileInMemory);
    return file.readAll();
}

QJsonObject readJson(const QString& path) {
    QByteArray bytes = readFile(path);
    if (const auto marked = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*marked)(bytes)).toUtf8();
    return QJsonDocument::fromJson(bytes).object();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    platform::saveFile(path, [&](QFileDevice& file) {
        if (file.write(bytes) != bytes.size())
            throw Error::cannotWrite(path, file.errorString());
    });
}

void openToWrite(QFile& file, QIODevice::OpenMode mode) {
    if (platform::outlastHolders({file.fileName()}, [&] { return file.open(mode); }))
        return;
    platform::throwIfHeld({file.fileName()});
    throw Error::cannotWrite(file.fileName(), file.errorString());
}

void writeScratchFile(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path());
    QFile file(path);
    openToWrite(file, QIODevice::WriteOnly);
    if (file.write(bytes) != bytes.size() || !file.flush())
        throw Error::cannotWrite(path, file.errorString());
}

void writeJson(const QString& path, const QJsonObject& json) {
    writeFile(path, QJsonDocument(json).toJson());
}

bool tryMakeFolder(const QString& path) {
    // On Windows, Qt gives up when another thread makes one of the parents first.
    static std::mutex oneAtATime;
    const std::lock_guard lock(oneAtATime);
    return QDir().mkpath(path);
}

void makeFolder(const QString& path) {
    if (!tryMakeFolder(path))
        throw Error::cannotWrite(path, qt_error_string());
}

void pour(QIODevice&& from, QIODevice& to, const QString& target, Progress& progress, const Task& task) {
    constexpr qint64 blockSize = 4 << 20;
    if (!from.isOpen() && !from.open(QIODevice::ReadOnly))
        throw Error::cannotWrite(target, from.errorString());
    while (!from.atEnd()) {
        task.throwIfCancelled();
        const QByteArray block = from.read(blockSize);
        if (block.isEmpty() || to.write(block) != block.size())
            throw Error::cannotWrite(target, (block.isEmpty() ? from : to).errorString());
        progress.done += block.size();
        task.report(progress);
    }
}

void pourInto(const QString& from, const QString& target, Progress& progress, const Task& task) {
    makeFolder(QFileInfo(target).path());
    platform::saveFile(target, [&](QFileDevice& file) { pour(QFile(from), file, target, progress, task); });
}

bool discardFile(const QString& path) {
    return platform::outlastHolders({path}, [&] { return QFile::remove(path) || !QFileInfo::exists(path); });
}

bool discardFolder(const QString& path) {
    return platform::outlastHolders({path}, [&] {
        if (QDir(path).removeRecursively())
            return true;
        // What is left may be libraries that another environment has loaded through its own hard links.
        for (QDirIterator it(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();)
            platform::removeName(it.next());
        return QDir(path).removeRecursively();
    });
}

qint64 folderSize(const QString& path) {
    qint64 total = 0;
    for (QDirIterator it(path, QDir::Files | QDir::Hidden | QDir::NoSymLinks, QDirIterator::Subdirectories);
         it.hasNext();)
        total += it.nextFileInfo().size();
    return total;
}

bool canWriteIn(const QString& folder) {
    return QTemporaryDir(existingAncestor(folder) + "/.torchsetup-XXXXXX").isValid();
}

ScratchFolder::ScratchFolder(const QString& stem)
    : QTemporaryDir((makeFolder(QFileInfo(stem).path()), stem + "-XXXXXX")) {
    if (!isValid())
        throw Error::cannotWrite(stem, errorString());
}

ScratchFolder::~ScratchFolder() {
    // After a cancel, a vendor's installer may go on working in the folder, and is not waited for.
    if (std::uncaught_exceptions() == 0)
        discardFolder(path());
}

QString userPath(const QString& text) {
    QString path = QDir::fromNativeSeparators(text.trimmed());
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1, path.size() - 2);
    if (path == "~" || path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? path : QDir::cleanPath(QDir::current().absoluteFilePath(path));
}

QString existingAncestor(const QString& path) {
    QString folder = path;
    while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    return folder;
}

} // namespace ts
