#pragma once

#include "model/task.h"

#include <QFile>
#include <QTemporaryDir>

namespace ts {

constexpr qint64 largestUserFile = 4 << 20;
constexpr qint64 largestFileInMemory = 256 << 20;

/// Decodes a user's text, saved as UTF-8, UTF-16 or GBK, or as UTF-32 with a BOM. Lines end in \n.
QString decodeText(const QByteArray& bytes);
/// Opens a file that a user brought, for reading. Throws a usage Error.
void openUserFile(QFile& file);
/// The text of such a file. Throws a usage Error when it is missing or over `largestUserFile`.
QString readUserFile(const QString& path);

/// Empty when it cannot be read or is no ordinary file. Throws a usage Error when it is over `largestFileInMemory`.
QByteArray readFile(const QString& path);
/// Reads UTF-8, unless the file starts with a BOM, as Notepad writes. Empty for anything but a JSON object.
QJsonObject readJson(const QString& path);
/// Replaces the file in one step, making its folder first. Throws Error.
void writeFile(const QString& path, const QByteArray& bytes);
/// Waits for a virus scanner that holds the file. Throws Error.
void openToWrite(QFile& file, QIODevice::OpenMode mode);
/// Without the wait for the disk, for a file that need not outlast a power cut.
void writeScratchFile(const QString& path, const QByteArray& bytes);
void writeJson(const QString& path, const QJsonObject& json);
/// Both make its parents too. The first throws Error.
void makeFolder(const QString& path);
bool tryMakeFolder(const QString& path);
/// Copies all of `from`, and reports it as a part of `progress`. Throws Error.
void pour(QIODevice&& from, QIODevice& to, const QString& target, Progress& progress, const Task& task);
/// Copies the file `from` beside `target`, and gives it that name once it is whole.
void pourInto(const QString& from, const QString& target, Progress& progress, const Task& task);
/// These wait for a virus scanner that holds a file, and give whether the path is gone.
bool discardFile(const QString& path);
bool discardFolder(const QString& path);
qint64 folderSize(const QString& path);

/// Permission bits do not tell on Windows or a read-only volume, so a folder is made and removed.
bool canWriteIn(const QString& folder);

/// A working folder that goes with this object. Throws Error.
struct ScratchFolder : QTemporaryDir {
    /// Its name is `stem` with a random ending.
    explicit ScratchFolder(const QString& stem = QDir::temp().filePath("torchsetup"));
    ~ScratchFolder();
};

/// An absolute, clean path from what a user typed or pasted: quotes are dropped and "~" is the home folder.
QString userPath(const QString& text);
/// The nearest ancestor that exists, or the path itself.
QString existingAncestor(const QString& path);

} // namespace ts
