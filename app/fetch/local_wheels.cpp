#include "fetch/fetch.h"

#include "model/manifest.h"
#include "support/files.h"

#include <QDir>

namespace ts {

QList<Wheel> wheelsIn(const QString& folder) {
    QList<Wheel> wheels;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.whl"}, QDir::Files, QDir::Size)) {
        if (const auto name = WheelName::parse(file.fileName()))
            wheels << Wheel{
                *name, {}, file.size(), {{nativePath(folder), QUrl::fromLocalFile(file.absoluteFilePath())}}};
    }
    return wheels;
}

QList<QList<Wheel>> bundledInstalls(const Request& request) {
    const QString path = request.bundle + '/' + Manifest::fileName;
    const QJsonObject json = request.bundle.isEmpty() ? QJsonObject() : readJson(path);
    if (!Manifest::isOne(json))
        return {};
    QList<QList<Wheel>> installs;
    for (const BundleTarget& target : Manifest::fromJson(json, nativePath(path)).targets) {
        if (request.pin("torch").contains(target.build.torch) && request.backend == target.build.backend)
            installs << target.wheels(request.bundle);
    }
    return installs;
}

} // namespace ts
