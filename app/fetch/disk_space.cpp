#include "fetch/fetch.h"

namespace ts {

qint64 unpackedSize(qint64 wheelBytes) {
    constexpr qint64 beforeCuda = 250'000'000;
    return wheelBytes * 9 / 5 + std::min(wheelBytes, beforeCuda) * 7 / 2;
}

void checkSpace(const QList<std::pair<QString, qint64>>& needs, const std::function<Disk(const QString&)>& diskOf) {
    QMap<QString, std::pair<qint64, qint64>> volumes;
    for (const auto& [folder, bytes] : needs) {
        const Disk disk = diskOf(folder);
        volumes[disk.root] = {volumes[disk.root].first + bytes, disk.freeBytes};
    }
    for (const auto& [root, amounts] : volumes.asKeyValueRange()) {
        if (const auto [needed, free] = amounts; free >= 0 && needed > free)
            throw Error(
                "disk-full",
                Text::tr("%1 has %2 free, and about %3 is needed there.")
                    .arg(nativePath(root), formatBytes(free), formatBytes(needed)),
                Text::tr("Free some space, choose a folder on another drive, or move the download cache.") +
                    Text::tr("“torchsetup cache” shows what takes the space, and --move FOLDER moves the cache.")
                        .forConsole());
    }
}

} // namespace ts
