#include "system/facts.h"

#include "model/json.h"
#include "plan/compilers.h"

#include <QRegularExpression>

namespace ts::sys {
QStringList ofGroups(const Catalog& catalog, const QStringList& groups, const char* key) {
    QStringList names;
    for (const QJsonValue row : catalog.sections["toolkitComponents"].toArray()) {
        if (groups.contains(row["group"].toString()))
            names << json::strings(row[key]);
    }
    return names;
}

QJsonValue fact(const Catalog& catalog, const QString& key) {
    return catalog.sections["nvidia"][key];
}

qint64 downloadSize(const Catalog& catalog, const QString& name) {
    return fact(catalog, "sizes")[name].toInteger();
}

qint64 cudnnSize(const Catalog& catalog, const Version& cudnn, const Version& cuda, Os os) {
    qint64 bytes = downloadSize(catalog, "cudnn");
    for (const QJsonValue row : catalog.sections["cudnnSizes"].toArray()) {
        if (json::version(row["from"]) <= cudnn && VersionSpec(row["cuda"].toString()).contains(cuda))
            bytes = row[osId(os)].toInteger();
    }
    return bytes;
}

QList<Version> releasesOf(const Catalog& catalog, const Version& series) {
    QList<Version> releases;
    for (const CudaRelease& release : catalog.cuda) {
        if (release.version.series() == series.series())
            releases.prepend(release.version);
    }
    return releases.isEmpty() ? QList{Version(series.series().str() + ".0")} : releases;
}

bool hasArchives(const Catalog& catalog, const Version& release) {
    return release >= json::version(fact(catalog, "firstArchives"));
}

QUrl installerUrl(const Catalog& catalog, const Version& release, bool oldWindows) {
    for (const QJsonValue row : catalog.sections["cuda"].toArray()) {
        if (json::version(row["version"]) == release && (!oldWindows || row["windows7"].toBool()))
            return {oldWindows ? row["installer"].toString().replace("_win10", "_windows")
                               : row["installer"].toString()};
    }
    return {};
}

QStringList allComponents(const Catalog& catalog) {
    return json::list(catalog.sections["toolkitComponents"],
                      [](const QJsonObject& row) { return row["group"].toString(); });
}

QStringList packagesOf(const Catalog& catalog, const QStringList& groups, const Version& cuda) {
    QStringList packages;
    for (const QString& row : ofGroups(catalog, groups, "packages")) {
        if (VersionSpec(row.section(' ', 1)).contains(cuda.series()))
            packages << row.section(' ', 0, 0) + '_' + cuda.series().str();
    }
    return packages;
}

bool hasRoute(const Catalog& catalog, const QString& route, const Version& cuda, Os os) {
    const Version first = json::version(toolchainFact(catalog, route + "From"));
    return !first.isNull() && cuda >= first && (route == "wheels" || os == Os::Linux);
}

QStringList packagesOfRoute(const Catalog& catalog, const QString& route, const QStringList& groups) {
    QStringList packages;
    for (const QString& group : groups)
        packages << json::strings(toolchainFact(catalog, route)[group]);
    return packages;
}

CudnnLimits cudnnLimits(const Catalog& catalog, const Version& cudnn) {
    CudnnLimits limits;
    for (const QJsonValue row : catalog.sections["cudnnLimits"].toArray()) {
        if (json::version(row["from"]) <= cudnn)
            limits = {VersionSpec(row["cuda"].toString()), json::version(row["capability"])};
    }
    return limits;
}

QList<Version> cudnnCandidates(const Catalog& catalog, const Version& cuda, const QList<Device>& gpus,
                               const Version& torchs) {
    QList<Version> candidates;
    for (const QJsonValue row : catalog.sections["cudnn"].toArray()) {
        if (VersionSpec(row["cuda"].toString()).contains(cuda))
            candidates << json::version(row["version"]);
    }
    std::stable_partition(candidates.begin(), candidates.end(),
                          [&](const Version& other) { return other.part(0) == torchs.part(0); });
    // From 9 every release has a manifest under its three-part number; before 9.2, Windows would need zlib too.
    if (torchs >= Version(9, 2) && torchs.size() == 3 && cudnnLimits(catalog, torchs).cuda.contains(cuda)) {
        candidates.removeAll(torchs);
        candidates.prepend(torchs);
    }
    return filtered(candidates, [&](const Version& one) { return cudnnLimits(catalog, one).tooOld(gpus).isEmpty(); });
}

QString driverCommand(const Catalog& catalog, const QString& system, int branch) {
    for (const QJsonValue row : catalog.sections["driverCommands"].toArray()) {
        if (!system.contains(QRegularExpression(row["pattern"].toString(), QRegularExpression::CaseInsensitiveOption)))
            continue;
        const QString newest = row["newest"].toString();
        const QString number = QString::number(branch);
        return branch == 0 ? newest : row[number].toString(row["branch"].toString(newest)).replace("%1", number);
    }
    return {};
}

} // namespace ts::sys
