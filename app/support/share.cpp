#include "support/share.h"

#include "platform/platform.h"
#include "support/files.h"
#include "support/log.h"
#include "support/parallel.h"

#include <QSet>
#include <QStorageInfo>

namespace ts {
namespace {

void copyWithMode(const SharedFile& file, std::atomic<qint64>& done, const Task& task) {
    QFile copy(file.to);
    openToWrite(copy, QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    Progress progress;
    Task counting = task.silent();
    counting.onProgress = [&done, counted = qint64(0)](const Progress& now) mutable {
        done += now.done - std::exchange(counted, now.done);
    };
    pour(QFile(file.from), copy, file.to, progress, counting);
    if (platform::os() != Os::Windows)
        copy.setPermissions(QFile::permissions(file.from));
}

} // namespace

void shareFiles(const QList<SharedFile>& files, const Text& status, const Task& task) {
    // Threads take runs of files, since the system locks a folder while it adds a name to it.
    constexpr qsizetype run = 64;
    QSet<QString> folders;
    for (const SharedFile& file : files)
        folders << file.to.left(file.to.lastIndexOf('/'));
    std::ranges::for_each(folders, makeFolder);

    std::atomic_bool mayClone = true;
    std::atomic<qint64> done = 0;
    std::atomic<qint64> clones = 0;
    std::atomic<qint64> copies = 0;
    const auto share = [&](const SharedFile& file) {
        if (mayClone && platform::cloneFile(file.from, file.to)) {
            ++clones;
            return true;
        }
        const bool isLinked = platform::hardLink(file.from, file.to);
        // A clone also fails on a name that is taken, which says nothing of the file system.
        if (isLinked || !QFileInfo::exists(file.to))
            mayClone = false;
        return isLinked;
    };
    inParallel((files.size() + run - 1) / run, fileThreads(),
               [&](qsizetype index) {
                   task.throwIfCancelled();
                   for (const SharedFile& file : files.mid(index * run, run)) {
                       if (share(file) || (QFile::remove(file.to) && share(file))) {
                           done += file.size;
                       } else {
                           copyWithMode(file, done, task);
                           ++copies;
                       }
                   }
               },
               byteReporter(status, done, sumOf(files, &SharedFile::size), task));
    if (!files.isEmpty())
        log::info(QString("Files cloned: %1, hard-linked: %2, copied: %3")
                      .arg(clones.load())
                      .arg(files.size() - clones - copies)
                      .arg(copies.load()));
}

bool canShareFiles(const QString& from, const QString& to) {
    const QStorageInfo volume(existingAncestor(from));
    return volume.rootPath() == QStorageInfo(existingAncestor(to)).rootPath() &&
           !volume.fileSystemType().toLower().contains("fat");
}

} // namespace ts
