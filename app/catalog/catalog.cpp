#include "catalog/catalog.h"

#include "model/json.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/log.h"

#include <QDir>
#include <QRegularExpression>

namespace ts {
namespace {

[[noreturn]] void refuse(const Text& message) {
    throw Error::usage("bad-catalog", message,
                       Text::tr("Get the catalog file again, or leave out --catalog to use the built-in one."));
}

/// The rows of a section that `read` understands. The others are logged and taken out, since an older program must
/// survive a newer catalog.
template <typename Read> auto readRows(QJsonObject& root, const QString& section, Read read) {
    constexpr int mostRows = 5000;
    const QJsonArray all = root.value(section).toArray();
    if (all.size() > mostRows)
        refuse(Text::tr("The catalog's “%1” section is past the limit of %2 rows.").arg(section, mostRows));
    QList<decltype(read(QJsonObject()))> rows;
    QJsonArray kept;
    for (qsizetype i = 0; i < all.size(); ++i) {
        try {
            rows << read(all[i].toObject());
            kept << all[i];
        } catch (const Error&) {
            log::info(QString("Skipped row %1 of the catalog's %2, which is not understood").arg(i + 1).arg(section));
        }
    }
    root[section] = kept;
    return rows;
}

void require(bool understood) {
    if (!understood)
        refuse({});
}

Version needed(const QJsonValue& value) {
    require(!json::version(value).isNull());
    return json::version(value);
}

PythonRange pythonRange(const QJsonValue& value) {
    return {needed(value[0]), needed(value[1])};
}

CatalogBuild readBuild(const QJsonObject& row, Os os) {
    static const QRegularExpression pin(R"(^\w[\w.,<>=!*-]*\z)");
    const QJsonObject side = row[osId(os)].toObject();
    CatalogBuild build{.os = os,
                       .torchvision = json::version(row["torchvision"]),
                       .torchaudio = json::version(row["torchaudio"]),
                       .cudnn = json::version(row["cudnn"]),
                       .folder = row["folder"].toString(Backend(row["variant"].toString()).indexFolder()),
                       .python = pythonRange(side["python"]),
                       .targets = json::strings(side["targets"]),
                       .lacks = json::strings(side["lacks"]),
                       .pins = json::strings(side["pins"]),
                       .broken = side["broken"].toString(),
                       .glibc = json::version(side["glibc"]),
                       .vcRuntime = os == Os::Windows ? Version(side["vcRuntime"].toString("14.0")) : Version(),
                       .untagged = row["untagged"].toBool(),
                       .general = side["general"].toBool(),
                       .experimental = row["experimental"].toBool(),
                       .unconfirmed = side["unconfirmed"].toBool(),
                       .needsWindows11 = side["needsWindows11"].toBool()};
    build.torch = needed(row["torch"]);
    build.backend = Backend(row["variant"].toString());
    build.archs = mapped(side["archs"].toArray(), needed);
    require(!build.backend.isEmpty() && build.backend.kind() != Backend::Kind::Unknown &&
            build.cuda().isNull() == build.archs.isEmpty() &&
            build.backend.isExperimental() != build.targets.isEmpty() && build.pins.filter(pin) == build.pins);
    return build;
}

/// A section of builds, newest first: those for ROCm and XPU, or the others.
QList<CatalogBuild> readBuilds(QJsonObject& root, const QString& section, bool areExperimental) {
    const auto readSystems = [&](const QJsonObject& row) {
        QList<CatalogBuild> builds;
        for (const Os os : {Os::Windows, Os::Linux}) {
            if (row[osId(os)].isObject())
                builds << readBuild(row, os);
        }
        require(!builds.isEmpty() && builds.first().backend.isExperimental() == areExperimental);
        return builds;
    };
    QList<CatalogBuild> all;
    for (const QList<CatalogBuild>& builds : readRows(root, section, readSystems))
        all << builds;
    std::ranges::stable_sort(all, [](const CatalogBuild& a, const CatalogBuild& b) {
        return std::tie(a.torch, a.cuda()) > std::tie(b.torch, b.cuda());
    });
    return all;
}

Architecture readArchitecture(const QJsonObject& row) {
    const QString pattern = row["pattern"].toString();
    const QRegularExpression products(pattern.isEmpty() ? QString() : "\\b(" + pattern + ")\\b");
    Architecture architecture{row["name"].toString(),      Device::ofOtherMaker(row["vendor"].toString()).vendor,
                              json::strings(row["pci"]),   products,
                              row["passesFor"].toString(), row["integrated"].toBool()};
    static const QRegularExpression target(R"(^(gfx\d{2,3}[\da-f])?\z)");
    require(!architecture.name.isEmpty() && architecture.vendor != Device::Vendor::Other &&
            architecture.passesFor.contains(target));
    return architecture;
}

CudaRelease readCuda(const QJsonObject& row) {
    CudaRelease release{needed(row["version"])};
    for (const Os os : {Os::Windows, Os::Linux}) {
        release.driver[os] = json::version(row["driver"][osId(os)]);
        release.floor[os] = needed(row[row.contains("floor") ? "floor" : "driver"][osId(os)]);
    }
    return release;
}

Generation readGeneration(const QJsonObject& row) {
    return {row["name"].toString(),           needed(row["capability"]),
            json::strings(row["pci"]),        json::version(row["firstDriver"]),
            json::version(row["firstCuda"]),  row["lastBranch"].toString(),
            json::version(row["driverBelow"])};
}

Source readSource(const QJsonObject& row) {
    const auto folder = [&](const char* key) {
        const QString url = row[key].toString();
        return url.isEmpty() || url.endsWith('/') ? url : url + '/';
    };
    require(row["name"].isString());
    return {row["name"].toString(),
            row["origin"].toBool(),
            std::clamp(row["connections"].toInt(2), 1, 32),
            row["flat"].toBool(),
            folder("torch"),
            folder("general"),
            folder("python"),
            folder("pythonInstallers"),
            folder("conda"),
            folder("amd"),
            json::strings(row["hosts"]),
            std::clamp(row["rangesPerSecond"].toInt(), 0, 1000),
            std::clamp(row["rangeBurst"].toInt(), 0, 1000)};
}

StandalonePython readPython(const QJsonObject& row) {
    StandalonePython python{row["os"] == "windows" ? Os::Windows : Os::Linux, needed(row["version"]),
                            row["path"].toString(), row["sha256"].toString().toLower()};
    require(row["os"] == osId(python.os) && python.sha256.contains(QRegularExpression(R"(^[0-9a-f]{64}\z)")));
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
    const QByteArray text = readUserFile(file).toUtf8();
    QJsonParseError error{};
    QJsonObject own = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(Text::tr("%1 is not valid JSON near line %2.").arg(nativePath(file), json::lineOf(error, text)));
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
    Catalog catalog{.sections = readSections(file), .file = file};
    QJsonObject& root = catalog.sections;
    catalog.builds = readBuilds(root, "builds", false);
    catalog.otherBuilds = readBuilds(root, "otherBuilds", true);
    catalog.architectures = readRows(root, "architectures", readArchitecture);
    catalog.cuda = readRows(root, "cuda", readCuda);
    std::ranges::sort(catalog.cuda, {}, &CudaRelease::version);
    catalog.generations = readRows(root, "generations", readGeneration);
    std::ranges::sort(catalog.generations, {}, &Generation::capability);
    catalog.cards = readRows(root, "cards", [](const QJsonObject& row) {
        return Card{row["id"].toString(), row["name"].toString(), needed(row["capability"])};
    });
    catalog.pythons = readRows(root, "pythons", readPython);
    std::ranges::stable_sort(catalog.pythons, std::greater(), &StandalonePython::version);
    catalog.numpy = readRows(root, "numpy", [](const QJsonObject& row) {
        return std::pair(needed(row["version"]), pythonRange(row["python"]));
    });
    catalog.sources = readRows(root, "sources", readSource);
    catalog.vcRuntimeUrls = json::strings(root.value("vcRuntime")["urls"]);
    catalog.distributions = readRows(root, "distributions", [](const QJsonObject& row) {
        return std::pair(row["pattern"].toString(), needed(row["glibc"]));
    });
    const QJsonValue old = root.value("oldWindows");
    catalog.oldWindows = {json::version(old["newestTorch"]), json::strings(old["brokenTorch"]),
                          json::version(old["newestCuda"]),  json::version(old["newestPython"]),
                          old["lastBranch"].toString(),      json::version(old["driverBelow"])};
    catalog.date = QDate::fromString(root.value("edition")["date"].toString(), Qt::ISODate);
    catalog.preferredPython = json::version(root.value("python")["preferred"]);
    catalog.avoidedPythons = json::strings(root.value("python")["avoid"]);
    for (const QString& key : root.value("sizes").toObject().keys()) {
        if (const QJsonValue size = root.value("sizes")[key]; size.isDouble())
            catalog.sizes[key] = size.toInteger();
    }
    for (const char* section : {"cudnn", "cudnnLimits"}) {
        readRows(root, section, [](const QJsonObject& row) {
            return std::pair(needed(row[row.contains("from") ? "from" : "version"]),
                             VersionSpec(row["cuda"].toString()));
        });
    }
    for (const QString section : {"builds", "cuda", "generations"}) {
        if (root.value(section).toArray().isEmpty())
            refuse(Text::tr("The catalog's “%1” section has no row that TorchSetup understands.").arg(section));
    }
    return catalog;
}

const CatalogBuild* Catalog::find(Os os, const Build& build) const {
    return findBy(build.backend.isExperimental() ? otherBuilds : builds, true, [&](const CatalogBuild& one) {
        return one.os == os && one.torch == build.torch && (build.backend.isEmpty() || one.backend == build.backend);
    });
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
