#include "env/install.h"

#include "journal/tree.h"
#include "probe/environment.h"

#include <QRegularExpression>

namespace ts {
namespace {

using journal::filesBelow;

/// Python's compiled copies of these modules.
QStringList compiledCopies(const QStringList& files) {
    QHash<QString, QSet<QString>> modules;
    for (const QString& path : files) {
        if (const QFileInfo file(path); path.endsWith(".py"))
            modules[file.path()] << file.baseName();
    }
    QStringList copies;
    for (const auto& [folder, names] : modules.asKeyValueRange()) {
        for (const QFileInfo& copy : QDir(folder + "/__pycache__").entryInfoList(QDir::Files, QDir::NoSort)) {
            if (names.contains(copy.baseName()))
                copies << copy.filePath();
        }
    }
    return copies;
}

} // namespace

void setFilesAside(const QString& env, const QStringList& files, Transaction& transaction) {
    const QStringList sites = platform::sitePackagesIn(env);
    QStringList leaving = compiledCopies(files) + files;
    // Python writes the shared __pycache__ again at once, and undo would take that for the user's work.
    leaving.removeIf([&](const QString& path) {
        const QFileInfo file(path);
        return !path.startsWith(env + '/') || (file.isDir() && journal::stampOf(path) != "link") ||
               (path.endsWith(".pyc") && sites.contains(QFileInfo(file.path()).path()));
    });
    transaction.setAside(leaving);
    QSet<QString> folders;
    for (const QString& path : leaving)
        folders << QFileInfo(path).path();
    for (QString folder : folders) {
        QDir().rmdir(folder + "/__pycache__");
        while (folder != env && !sites.contains(folder) && (QDir().rmdir(folder) || !QFile::exists(folder)))
            folder = QFileInfo(folder).path();
    }
}

void setPackagesAside(const QString& env, const QStringList& packages, Transaction& transaction) {
    QStringList files;
    QStringList descriptions; // last, so that a killed run still finds what is left of the package
    QFileInfoList staying;
    QStringList emptied;
    for (const QString& site : platform::sitePackagesIn(env)) {
        for (const QFileInfo& info :
             QDir(site).entryInfoList({"*.dist-info", "*.egg-info"}, QDir::Dirs | QDir::Files)) {
            const QString name = normalizedPackage(info.completeBaseName().section('-', 0, 0));
            if (!packages.contains(name)) {
                staying << info;
                continue;
            }
            QStringList own = filesOf(InstalledPackage{{}, info.filePath()});
            // What a failed install has left in torch's folders would be loaded along with the new files. While the
            // package is whole, other files there are the user's.
            if (torchFamily().contains(name) && (own.isEmpty() || !survey({{}, info.filePath()}).missing.isEmpty()))
                own << filesBelow(site + '/' + name)
                           .filter(QRegularExpression(own.isEmpty() ? "" : R"(\.(dll|pyd|so[.\d]*)$)"));
            own.removeIf([&](const QString& path) { return path.startsWith(info.filePath() + '/'); });
            files << own;
            descriptions << filesBelow(info.filePath());
            emptied << info.filePath();
        }
    }
    QSet<QString> needed;
    for (const QFileInfo& info : files.isEmpty() ? QFileInfoList() : staying) {
        for (const QString& path : filesOf(InstalledPackage{{}, info.filePath()}))
            needed << path;
    }
    files.removeIf([&](const QString& path) { return needed.contains(path); });
    // What a link leads to may be shared with other environments. So the link goes in its place, unless it is needed.
    for (const QString& site : platform::sitePackagesIn(env)) {
        for (const QFileInfo& entry : QDir(site).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const auto isInside = [&](const QString& path) { return path.startsWith(entry.filePath() + '/'); };
            if ((entry.isSymbolicLink() || entry.isJunction()) && std::ranges::none_of(needed, isInside) &&
                files.removeIf(isInside) > 0)
                files << entry.filePath();
        }
    }
    setFilesAside(env, files + descriptions, transaction);
    for (const QString& folder : emptied)
        QDir(folder).removeRecursively();
}

} // namespace ts
