#pragma once
// Files as the journal sees them. Links are never followed.

#include <QDir>
#include <QJsonObject>
#include <QStringList>
#include <QVariantMap>

namespace ts::journal {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Differs once the file has been changed, and stays when it is moved. Empty when there is no such file.
QString stampOf(const QString& path);

struct Tree {
    QVariantMap files;   ///< stamps by relative path
    QStringList folders; ///< parents first
};
Tree scan(const QString& root);
/// Their whole paths; for anything but a folder, its own.
QStringList filesBelow(const QString& path);
/// The "add" entry for these files below `folder`.
QJsonObject additionOf(const QString& folder, const Tree& tree);
/// What is new in the folder of a "fill" entry, with those of the `saved` files that are there.
Tree addedSince(const QJsonObject& fill, const QSet<QString>& saved);

QString besideName(const QString& path);
/// Writes the next content of a file under that one name, so that a kill leaves nothing that the next try does not
/// replace. Gives the name.
QString writeBeside(const QString& path, const QByteArray& bytes);

/// These keep the stamp, replace `to` in one step, and work across volumes. They throw Error.
void copyFile(const QString& from, const QString& to);
void moveFile(const QString& from, const QString& to);
void removeFile(const QString& path);

} // namespace ts::journal
