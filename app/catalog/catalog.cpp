#include "catalog/catalog.h"

#include "model/error.h"
#include "model/json.h"
#include "support/credentials.h"
#include "support/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ts {
namespace {

[[noreturn]] void refuse(const Text& message) {
    throw Error::usage("bad-catalog", message,
                       Text::tr("Get the catalog file again, or leave out --catalog to use the built-in one."));
}

void require(bool condition, const QString& section) {
    if (!condition)
        refuse(Text::tr("The catalog's “%1” section is empty or has an incomplete row.").arg(section));
}

PythonRange pythonRange(const QJsonValue& value) {
    return {json::version(value[0]), json::version(value[1])};
}

CatalogBuild readBuild(const QJsonObject& row, Os os) {

    static const QRegularExpression pin(R"(^\w[\w.,<>=!*-]*\z)");
    const QJsonObject side = row[osId(os)].toObject();
    CatalogBuild build{.os = os,
                       .torchvision = json::version(row["torchvision"]),
                       .torchaudio = json::version(row["torchaudio"]),
                       .cudnn = json::version(row["cudnn"]),
                       .folder = row["folder"].toString(row["variant"].toString()),
                       .python = pythonRange(side["python"]),
                       .lacks = json::strings(side["lacks"]),
                       .pins = json::strings(side["pins"]),
                       .broken = side["broken"].toString(),
                       .glibc = json::version(side["glibc"]),
                       .vcRuntime = os == Os::Windows ? Version(side["vcRuntime"].toString("14.0")) : Version(),
                       .untagged = row["untagged"].toBool(),
                       .general = side["general"].toBool(),
                       .experimental = row["experimental"].toBool(),
                       .unconfirmed = side["unconfirmed"].toBool()};
    build.torch = json::version(row["torch"]);
    build.backend = Backend(row["variant"].toString());
    for (const QJsonValue arch : side["archs"].toArray())
        build.archs << json::version(arch);
    require(!build.torch.isNull() && !build.backend.isEmpty() && !build.backend.isForeign() &&
                !build.python.newest.isNull() && build.cuda().isNull() == build.archs.isEmpty() &&
                build.pins.filter(pin) == build.pins,
            "builds");
    return build;
}

CudaRelease readCuda(const QJsonObject& row) {
    CudaRelease release{json::version(row["version"])};
    for (const Os os : {Os::Windows, Os::Linux}) {
        release.driver[os] = json::version(row["driver"][osId(os)]);
        release.floor[os] = json::version(row[row.contains("floor") ? "floor" : "driver"][osId(os)]);
        require(!release.version.isNull() && !release.floor[os].isNull(), "cuda");
    }
    return release;
}

Generation readGeneration(const QJsonObject& row) {
    return {row["name"].toString(),           json::version(row["capability"]),
            json::strings(row["pci"]),        json::version(row["firstDriver"]),
            json::version(row["firstCuda"]),  row["lastBranch"].toString(),
            json::version(row["driverBelow"])};
}

Source readSource(const QJsonObject& row) {
    const auto folder = [&](const char* key) {
        const QString url = row[key].toString();
        return url.isEmpty() || url.endsWith('/') ? url : url + '/';
    };
    return {row["name"].toString(), row["origin"].toBool(), std::clamp(row["connections"].toInt(2), 1, 32),
            row["flat"].toBool(),   folder("torch"),        folder("general"),
            folder("python")};
}

StandalonePython readPython(const QJsonObject& row) {
    StandalonePython python{row["os"] == "windows" ? Os::Windows : Os::Linux, json::version(row["version"]),
                            row["path"].toString(), row["sha256"].toString().toLower()};
    require(!python.version.isNull() && QByteArray::fromHex(python.sha256.toLatin1()).toHex() == python.sha256 &&
                python.sha256.size() == 64,
            "pythons");
    return python;
}

QJsonObject readSections(const QString& file) {
    QJsonObject merged;
    const auto merge = [&](const QJsonObject& part) {
        for (auto it = part.begin(); it != part.end(); ++it)
            merged[it.key()] = it.value();
    };
    for (const QFileInfo& part : QDir(":/catalog").entryInfoList())
        merge(readJson(part.filePath()));
    if (file.isEmpty())
        return merged;
    QJsonObject own = QJsonDocument::fromJson(readUserFile(file).toUtf8()).object();
    const int format = own.take("format").toVariant().toInt();
    if (format > 1)
        refuse(Text::tr("%1 is a catalog for a newer TorchSetup.").arg(nativePath(file)));
    // A plan and a machine file also have fields called "python" and "nvidia", among others that are no sections.
    const auto isSection = [&](const QString& key) { return merged.value(key).type() == own.value(key).type(); };
    const auto isTable = [&](const QString& key) { return isSection(key) && own.value(key).isArray(); };
    const QStringList keys = own.keys();
    const auto isGroup = [&](const QString& key) { return isSection(key) && own.value(key).isObject(); };
    if (format != 1 || keys.isEmpty() || !(std::ranges::any_of(keys, isTable) || std::ranges::all_of(keys, isGroup)))
        refuse(Text::tr("%1 is not a TorchSetup catalog.").arg(nativePath(file)));
    merge(credentials::detachAll(own).toObject());
    return merged;
}

} // namespace

bool CatalogBuild::hasKernelsFor(const Version& capability) const {
    return std::ranges::any_of(
        archs, [&](const Version& arch) { return arch.part(0) == capability.part(0) && arch <= capability; });
}

Catalog Catalog::load(const QString& file) {
    const QJsonObject root = readSections(file);
    Catalog catalog{.sections = root, .file = file};
    for (const QJsonValue row : root["builds"].toArray()) {
        for (const Os os : {Os::Windows, Os::Linux}) {
            if (row[osId(os)].isObject())
                catalog.builds << readBuild(row.toObject(), os);
        }
    }
    std::ranges::stable_sort(catalog.builds, [](const CatalogBuild& a, const CatalogBuild& b) {
        return std::tie(a.torch, a.cuda()) > std::tie(b.torch, b.cuda());
    });
    catalog.cuda = json::list(root["cuda"], readCuda);
    std::ranges::sort(catalog.cuda, {}, &CudaRelease::version);
    catalog.generations = json::list(root["generations"], readGeneration);
    std::ranges::sort(catalog.generations, {}, &Generation::capability);
    catalog.cards = json::list(root["cards"], [](const QJsonObject& row) {
        return Card{row["id"].toString(), row["name"].toString(), json::version(row["capability"])};
    });
    catalog.pythons = json::list(root["pythons"], readPython);
    std::ranges::stable_sort(catalog.pythons, std::greater(), &StandalonePython::version);
    catalog.numpy = json::list(root["numpy"], [](const QJsonObject& row) {
        return std::pair(json::version(row["version"]), pythonRange(row["python"]));
    });
    catalog.sources = json::list(root["sources"], readSource);
    catalog.vcRuntimeUrls = json::strings(root["vcRuntime"]["urls"]);
    catalog.distributions = json::list(root["distributions"], [](const QJsonObject& row) {
        return std::pair(row["pattern"].toString(), json::version(row["glibc"]));
    });
    const QJsonValue old = root["oldWindows"];
    catalog.oldWindows = {json::version(old["newestTorch"]), json::strings(old["brokenTorch"]),
                          json::version(old["newestCuda"]),  json::version(old["newestPython"]),
                          old["lastBranch"].toString(),      json::version(old["driverBelow"])};
    catalog.preferredPython = json::version(root["python"]["preferred"]);
    catalog.avoidedPythons = json::strings(root["python"]["avoid"]);
    for (const char* key : {"cpu", "windows", "linux", "python"})
        catalog.sizes[key] = root["sizes"][key].toInteger();
    require(!catalog.builds.isEmpty(), "builds");
    require(!catalog.cuda.isEmpty(), "cuda");
    require(!catalog.generations.isEmpty(), "generations");
    return catalog;
}

const CudaRelease& Catalog::cudaRelease(const Version& series) const {
    // The planner asks thousands of times, and Version::series() allocates.
    const auto key = [](const Version& version) { return std::pair(version.part(0), version.part(1)); };
    const CudaRelease* best = &cuda.first();
    for (const CudaRelease& release : cuda) {
        if (key(release.version) <= key(series) && key(release.version) > key(best->version))
            best = &release;
    }
    return *best;
}

const Generation* Catalog::generation(const Version& capability) const {
    if (capability.part(0) > generations.last().capability.part(0))
        return nullptr;
    const Generation* best = &generations.first();
    for (const Generation& candidate : generations) {
        if (candidate.capability <= capability)
            best = &candidate;
    }
    return best;
}

std::optional<StandalonePython> Catalog::standalone(Os os, const Version& series) const {
    for (const StandalonePython& python : pythons) {
        if (python.os == os && python.version.series() == series.series())
            return python;
    }
    return std::nullopt;
}

Version Catalog::glibcOf(const Machine& machine) const {
    if (machine.os != Os::Linux || !machine.glibc.isNull())
        return machine.glibc;
    for (const auto& [pattern, glibc] : distributions) {
        if (machine.osVersion.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)))
            return glibc;
    }
    return {};
}

} // namespace ts
