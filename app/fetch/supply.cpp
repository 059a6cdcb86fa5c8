#include "fetch/supply.h"

#include "fetch/cache.h"
#include "fetch/downloader.h"
#include "fetch/hasher.h"
#include "fetch/network.h"

#include <QDir>

namespace ts {

QString suppliedFile(const QString& fileName, const Request& request) {
    for (const QString& folder : request.fileFolders) {
        if (const QFileInfo file(QDir(folder), fileName); file.isFile())
            return file.filePath();
    }
    return {};
}

QStringList obtain(const QList<Supply>& supplies, const Request& request, const Task& task) {
    QStringList paths;
    QList<Download> missing;
    for (const Supply& supply : supplies) {
        const auto serves = [&](const QString& path) {
            if (!QFileInfo(path).isFile())
                return false;
            task.status(Text::tr("Checking %1").arg(supply.fileName));
            return supply.sha256.isEmpty() || hashFile(path, task) == supply.sha256;
        };
        if (const QString supplied = suppliedFile(supply.fileName, request); serves(supplied)) {
            paths << supplied;
            continue;
        }
        paths << cache::pathFor(supply.fileName, supply.sha256, supply.links.value(0).url);
        if (serves(paths.last()))
            continue;
        if (request.offline)
            throw Error("bundle-incomplete", Text::tr("%1 is missing or damaged.").arg(supply.fileName),
                        Text::tr("Make the bundle again for this machine, with the same choices."));
        QFile::remove(paths.last());
        missing << Download{paths.last(), supply.sha256, supply.size, supply.links};
    }
    if (!missing.isEmpty()) {
        applyNetworkSettings(UserSettings::read());
        download(missing, task);
    }
    return paths;
}

} // namespace ts
