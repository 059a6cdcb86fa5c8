#include "options/options.h"

#include "model/json.h"
#include "support/files.h"
#include "support/home.h"
#include "support/language.h"

namespace ts {

bool resumeAfterRestart(const Request& request, const QString& catalogFile) {
    QStringList flags = flagsFor(request) << "--lang=" + language::current();
    if (!catalogFile.isEmpty())
        flags << "--catalog=" + catalogFile;
    const QString file = home::path("resume.json");
    if (QFile::exists(file) && !readJson(file).contains("flags"))
        return false; // the user's own file
    writeJson(file, {{"format", 1}, {"flags", QJsonArray::fromStringList(flags)}});
    return platform::startAfterRestart("--resume");
}

QStringList withResumedFlags(QStringList words) {
    return words.removeAll("--resume") > 0 ? json::strings(readJson(home::path("resume.json")).value("flags")) + words
                                           : words;
}

QStringList flagsFor(const Request& request) {
    const NvidiaRequest& nvidia = request.nvidia;
    const ProjectRequest& project = request.project;
    QList<std::pair<const char*, QString>> values{
        {"env", request.envDir},
        {"torch", request.wantsLatest ? "latest" : request.pin("torch").str()},
        {"variant", request.backend.tag()},
        {"packages", request.packages.join(',')},
        {"requirements", request.requirementsFile},
        {"python", request.pythonPath.isEmpty() ? request.python.str() : request.pythonPath},
        {"manager",
         request.project.isGiven() && !request.managerIsChosen && !request.usesConda() ? "" : request.manager},
        {"project", project.path},
        {"as-of", project.asOf.toString(Qt::ISODate)},
        {"conda-channel", request.condaChannel},
        {"conda-url", request.condaUrl},
        {"index-url", request.indexUrl},
        {"torch-index-url", request.torchIndexUrl},
        {"mirror", request.mirror},
        {"from", request.bundle},
        {"profile", nvidia.full ? "full" : ""},
        {"cuda-root", nvidia.cudaRoot},
        {"cuda-route", nvidia.cudaRoute},
        {"cuda-components", nvidia.components.join(',')},
        {"cuda-installer", nvidia.cudaInstaller},
        {"cudnn-archive", nvidia.cudnnArchive},
        {"cudnn-layout", nvidia.cudnnSubfolder ? "subfolder" : ""},
        {"nvidia-url", nvidia.url},
        {"variable-scope", nvidia.machineScope ? "machine" : ""},
        {"host-compiler", nvidia.fetchesCompiler ? "" : "installed"}};
    const QList<std::pair<const char*, QStringList>> repeated{
        {"find-links", request.findLinks},  {"extra", project.extras},
        {"preset", project.presets},        {"with", project.with},
        {"without", project.without},       {"build", project.build},
        {"third-party", project.thirdParty}};
    for (const auto& [name, list] : repeated) {
        for (const QString& value : list)
            values.emplace_back(name, value);
    }
    QStringList flags;
    for (const auto& [name, value] : values) {
        if (!value.isEmpty())
            flags << QString("--") + name + '=' + value;
    }
    return flags;
}

} // namespace ts
