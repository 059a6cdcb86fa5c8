#include "support/home.h"

#include "support/files.h"

#include <QDateTime>
#include <QThread>

namespace ts::home {
namespace {

/// Empty for a file that is damaged, too large or another program's.
QJsonObject settings() {
    const QFileInfo file(path("settings.json"));
    const QJsonObject json =
        file.isFile() && file.size() <= largestUserFile ? readJson(file.filePath()) : QJsonObject();
    const bool hasFormat = json["format"].toInt() > 0;
    const bool hasCache = json["cache"].isString();
    return (hasFormat && hasCache) || ((hasFormat || hasCache) && json.size() == 1) ? json : QJsonObject();
}

} // namespace

QString root() {
    const QString chosen = userPath(qEnvironmentVariable("TORCHSETUP_HOME"));
    return chosen.isEmpty() ? platform::dataFolder() : chosen;
}

QString path(const QString& relative) {
    return root() + '/' + relative;
}

QString keptPath(const QString& file) {
    ScratchFolder folder(path("kept/" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss")));
    folder.setAutoRemove(false);
    return folder.filePath(QFileInfo(file).fileName());
}

QString cache() {
    return settings().value("cache").toString(path("cache"));
}

void checkSettingsWritable() {
    const QString file = path("settings.json");
    if (QFile::exists(file) && (settings().isEmpty() || settings().value("format").toInt() > 1))
        throw Error::usage(
            "foreign-settings",
            Text::tr("%1 is left as it is: it is damaged, over 4 MiB, another program's or a newer TorchSetup's.")
                .arg(nativePath(file)),
            Text::tr("Use the newer TorchSetup, move the file away, or point TORCHSETUP_HOME at another folder."));
}

void setCache(const QString& folder) {
    checkSettingsWritable();
    QJsonObject json = settings();
    json["format"] = 1;
    json["cache"] = folder;
    writeJson(path("settings.json"), json);
}

std::unique_ptr<platform::FileLock> lock(const QString& folder) {
    using State = platform::FileLock::State;
    makeFolder(folder);
    // A copy that has just been killed lets go a moment later.
    for (int attempt = 0; attempt < 10; ++attempt) {
        auto file = std::make_unique<platform::FileLock>(folder + "/torchsetup.lock");
        if (file->state() == State::Held)
            return file;
        if (file->state() == State::CannotWrite)
            throw Error::cannotWrite(folder, qt_error_string());
        QThread::msleep(50);
    }
    throw Error("already-running", Text::tr("Another copy of TorchSetup is at work."),
                Text::tr("Wait for it to finish or close it, then try again."));
}

} // namespace ts::home
