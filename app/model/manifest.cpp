#include "model/manifest.h"

#include "model/error.h"
#include "model/json.h"

#include <QRegularExpression>

namespace ts {
namespace {

const char* const kind = "torchsetup-bundle";

QJsonObject fileJson(const BundleFile& file) {
    return {{"path", file.path}, {"role", file.role}, {"size", file.size}, {"sha256", file.sha256}};
}

QJsonObject targetJson(const BundleTarget& target) {
    return {{"name", target.name},
            {"machine", target.machine.toJson()},
            {"torch", QJsonObject{{"version", target.build.torch.str()}, {"variant", target.build.backend.tag()}}},
            {"python", target.python.str()},
            {"oldWindows", target.machine.isOldWindows()},
            {"pinned", target.pinned},
            {"archs", json::array(target.archs, &Version::str)},
            {"leastDriver", json::orNull(target.leastDriver)},
            {"vcRuntime", json::orNull(target.vcRuntime)},
            {"profile", target.nvidia.full ? "full" : "run"},
            {"cuda", json::orNull(target.cuda)},
            {"cudaRoute", json::orNull(target.nvidia.cudaRoute)},
            {"cudaComponents", QJsonArray::fromStringList(target.nvidia.components)},
            {"toolkitArguments", QJsonArray::fromStringList(target.toolkitArguments)},
            {"cudnnLayout", target.nvidia.cudnnSubfolder ? "subfolder" : "merge"},
            {"project", target.project ? QJsonValue(target.project->toJson()) : QJsonValue::Null},
            {"files", json::array(target.files, &BundleFile::path)}};
}

/// Its path stays inside the bundle on every system, and means nothing to cmd.
bool isSound(const BundleFile& file) {
    static const QRegularExpression path(R"(^\w[\w.+-]*(/\w[\w.+-]*)*\z)");
    static const QRegularExpression hash(R"(^[0-9a-f]{64}\z)");
    return file.path.contains(path) && file.sha256.contains(hash) && file.size >= 0 &&
           (file.role != "wheel" || WheelName::parse(file.name()));
}

} // namespace

std::optional<BundleFile> BundleTarget::file(const QString& role) const {
    const auto found = std::ranges::find(files, role, &BundleFile::role);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

QList<Wheel> BundleTarget::wheels(const QString& folder) const {
    QList<Wheel> wheels;
    for (const BundleFile& file : files) {
        if (const auto name = WheelName::parse(file.name()); name && file.role == "wheel")
            wheels << Wheel{
                *name, file.sha256, file.size, {{nativePath(folder), QUrl::fromLocalFile(folder + '/' + file.path)}}};
    }
    return wheels;
}

QList<BundleFile> Manifest::commonFiles() const {
    return filtered(files, [](const BundleFile& file) { return file.role == "program" || file.role == "script"; });
}

QJsonObject Manifest::toJson() const {
    return {{"format", 1},
            {"kind", kind},
            {"complete", complete},
            {"files", json::array(files, fileJson)},
            {"targets", json::array(targets, targetJson)}};
}

bool Manifest::isOne(const QJsonObject& json) {
    return json["kind"] == kind;
}

Manifest Manifest::fromJson(const QJsonObject& json, const QString& shown) {
    const auto damaged = [&] {
        return Error::usage("bad-bundle", Text::tr("%1 is missing or damaged.").arg(shown),
                            Text::tr("Copy the bundle again, or make it again on the connected PC."));
    };
    if (json["format"].toInt() > 1)
        throw Error::newerFormat(shown);
    Manifest manifest{.complete = json["complete"].toBool(true)};
    manifest.files = json::list(json["files"], [](const QJsonObject& file) {
        return BundleFile{file["path"].toString(), file["role"].toString(), file["size"].toInteger(-1),
                          file["sha256"].toString().toLower()};
    });
    if (!isOne(json) || !std::ranges::all_of(manifest.files, isSound))
        throw damaged();
    manifest.targets = json::list(json["targets"], [&](const QJsonObject& object) {
        BundleTarget target{
            .name = object["name"].toString(),
            .build = {json::version(object["torch"]["version"]), Backend(object["torch"]["variant"].toString())},
            .python = json::version(object["python"]),
            .pinned = object["pinned"].toBool(),
            .archs = mapped(object["archs"].toArray(), json::version),
            .leastDriver = json::version(object["leastDriver"]),
            .vcRuntime = json::version(object["vcRuntime"]),
            .nvidia = {.full = object["profile"] == "full",
                       .cudaRoute = object["cudaRoute"].toString(),
                       .components = json::strings(object["cudaComponents"]),
                       .cudnnSubfolder = object["cudnnLayout"] == "subfolder"},
            .cuda = json::version(object["cuda"]),
            .toolkitArguments = json::strings(object["toolkitArguments"]),
            .project = ProjectPlan::fromJson(object["project"])};
        try {
            target.machine = parseMachine(QJsonDocument(object["machine"].toObject()).toJson());
        } catch (const Error&) {
            throw damaged();
        }
        for (const QString& path : json::strings(object["files"])) {
            const auto file = std::ranges::find(manifest.files, path, &BundleFile::path);
            if (file == manifest.files.end())
                throw damaged();
            target.files << *file;
        }
        if (target.build.torch.isNull() || target.build.backend.isEmpty() || target.python.isNull() ||
            !target.file("wheel"))
            throw damaged();
        return target;
    });
    if (manifest.complete && manifest.targets.isEmpty())
        throw damaged();
    return manifest;
}

} // namespace ts
