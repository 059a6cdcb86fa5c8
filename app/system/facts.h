#pragma once
// The catalog's sections on NVIDIA's own downloads.

#include "catalog/catalog.h"

#include <QUrl>

namespace ts::sys {

QJsonValue fact(const Catalog& catalog, const QString& key);
/// An estimate, for "driver", "installer" or a group of components.
qint64 downloadSize(const Catalog& catalog, const QString& name);
qint64 cudnnSize(const Catalog& catalog, const Version& cudnn, const Version& cuda, Os os);
/// Releases of that series, newest first.
QList<Version> releasesOf(const Catalog& catalog, const Version& series);
bool hasArchives(const Catalog& catalog, const Version& release);
/// Empty where none is known.
QUrl installerUrl(const Catalog& catalog, const Version& release, bool oldWindows);

QStringList allComponents(const Catalog& catalog);
/// A list of these groups of components: "archives" for the manifest's names, "packages" for the installer's.
QStringList ofGroups(const Catalog& catalog, const QStringList& groups, const char* key);
/// The installer's subpackages that this release has.
QStringList packagesOf(const Catalog& catalog, const QStringList& groups, const Version& cuda);

/// Whether the route "wheels" or "conda" has that release on that system.
bool hasRoute(const Catalog& catalog, const QString& route, const Version& cuda, Os os);
QStringList packagesOfRoute(const Catalog& catalog, const QString& route, const QStringList& groups);

struct CudnnLimits {
    VersionSpec cuda;
    Version capability; ///< the least

    QList<Device> tooOld(const QList<Device>& gpus) const {
        return filtered(gpus,
                        [&](const Device& gpu) { return !gpu.capability.isNull() && gpu.capability < capability; });
    }
};
CudnnLimits cudnnLimits(const Catalog& catalog, const Version& cudnn);
/// The releases with a manifest that go with this Toolkit and these cards, best first. That is torch's own, since
/// a different one on the library path can get mixed with it.
QList<Version> cudnnCandidates(const Catalog& catalog, const Version& cuda, const QList<Device>& gpus,
                               const Version& torchs);

/// The distribution's own command; empty where none is known. `branch` is 0 for the newest driver.
QString driverCommand(const Catalog& catalog, const QString& system, int branch);

} // namespace ts::sys
