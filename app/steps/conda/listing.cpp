#include "steps/conda/listing.h"

#include "steps/conda/program.h"
#include "steps/environment.h"

#include <QDir>
#include <QJsonArray>
#include <QVersionNumber>

#include <mutex>

namespace ts::conda {
namespace {

QList<CondaPackage> search(const QString& program, const QString& name, const PlanInput& input, const Task& task) {
    const QString system = input.machine.os == Os::Windows ? "win-64" : "linux-64";
    const Request& request = input.request;
    // The wizard plans again after every change, and a search takes seconds.
    static std::mutex mutex;
    static QHash<QStringList, QList<CondaPackage>> known;
    const QStringList key{name, system, request.condaChannel, request.condaUrl, request.mirror};
    const std::scoped_lock lock(mutex);
    if (known.contains(key))
        return known[key];
    const auto make = [&](const Mirror& mirror) {
        Command made =
            command(program, {"search", "--override-channels", "-c", mirror.url + request.condaChannel, name});
        made.environment["CONDA_SUBDIR"] = system;
        return made;
    };
    const QJsonObject answer =
        askMirrors(mirrors(input.catalog, request), make, Text::tr("conda could not list the builds."), task).second;
    QList<CondaPackage> found;
    for (const QJsonValue row : (answer.contains("result") ? answer["result"]["pkgs"] : answer[name]).toArray())
        found << CondaPackage{row["name"].toString(), row["version"].toString(), row["build"].toString()};
    if (!found.isEmpty())
        known[key] = found;
    return found;
}

} // namespace

Listing listChannel(const PlanInput& input, const Task& task) {
    const Request& request = input.request;
    Listing listing{.complete = true};
    if (request.condaChannel == condaFiles) {
        listing.conda = filesIn(request.fileFolders);
        return listing;
    }
    const QString program = programAtHand();
    task.status(Text::tr("Asking the sources which builds they have"));
    for (const QString& name : environment::torchFamily()) {
        if (name == "torch" || request.wants(name))
            listing.conda << search(program, name == "torch" ? "pytorch" : name, input, task);
    }
    return listing;
}

QList<CondaPackage> filesIn(const QStringList& folders) {
    QList<CondaPackage> found;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.conda", "*.bz2"}, QDir::Files))
            found << CondaPackage::parse(file.filePath());
    }
    found.removeIf([](const CondaPackage& package) { return package.name.isEmpty(); });
    return found;
}

QList<CondaPackage> filesBesideTorch(const QStringList& folders, const Version& python) {
    QMap<QString, CondaPackage> newest;
    for (const CondaPackage& file : filesIn(folders)) {
        const auto release = [](const CondaPackage& package) { return QVersionNumber::fromString(package.version); };
        if (!environment::torchFamily().contains(file.wheelName()) &&
            (file.python().isNull() || file.python() == python) && release(file) >= release(newest.value(file.name)))
            newest[file.name] = file;
    }
    return newest.values();
}

} // namespace ts::conda
