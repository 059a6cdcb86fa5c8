#include "platform/platform.h"

#include <QFileInfo>

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ts::platform {

bool cloneFile(const QString& existing, const QString& clone) {
    QFile source(existing);
    struct stat facts {};
    if (!source.open(QIODevice::ReadOnly) || fstat(source.handle(), &facts) != 0)
        return false;
    const int target = open(QFile::encodeName(clone), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, facts.st_mode & 0777);
    if (target < 0)
        return false;
    const bool isCloned = ioctl(target, FICLONE, source.handle()) == 0;
    close(target);
    if (!isCloned)
        QFile::remove(clone);
    return isCloned;
}

bool hardLink(const QString& existing, const QString& link) {
    return ::link(QFile::encodeName(existing), QFile::encodeName(link)) == 0;
}

FileState stateOf(const QString& path) {
    const auto nanoseconds = [](const timespec& time) { return time.tv_sec * 1'000'000'000LL + time.tv_nsec; };
    struct stat facts {};
    if (lstat(QFile::encodeName(path), &facts) != 0)
        return {};
    return {facts.st_size, nanoseconds(facts.st_mtim), nanoseconds(facts.st_ctim)};
}

qint64 writtenMs(const QFileInfo& file) {
    // Qt 6.4 converts to local time and back, and looks at the time zone's file twice for that.
    return stateOf(file.filePath()).written / 1'000'000;
}

bool removeName(const QString& path) {
    return unlink(QFile::encodeName(path)) == 0;
}

void letAllUsersRead(const QString& /*folder*/) {
    // The umask gives a new file the same mode wherever it is made.
}

} // namespace ts::platform
