#include "plan/planner.h"

#include "model/json.h"

namespace ts {

QList<CondaPackage> condaPackagesFor(const CatalogBuild& build, const Version& python, const Request& request,
                                     const Listing& listing) {
    QList<CondaPackage> packages;
    for (const auto& [name, release] : build.family()) {
        const bool isTorch = packages.isEmpty();
        const CondaPackage* best = nullptr;
        for (const CondaPackage& package : listing.conda) {
            // Old companions name no device, and go with any.
            if (package.wheelName() == name && Version(package.version) == release &&
                (package.python().isNull() || package.python() == python) &&
                (package.backend() == build.backend || (!isTorch && package.backend().isEmpty())))
                best = &package;
        }
        if (best != nullptr && (isTorch || request.wants(name)))
            packages << *best;
        else if (isTorch || request.needs(name))
            return {};
    }
    return packages;
}

QStringList condaSpecs(const Plan& plan, const Request& request, const Catalog& catalog) {
    QStringList specs{"python=" + plan.target.python.str(), ("numpy " + request.pin("numpy").condaText()).trimmed()};
    for (const CondaPackage& package : plan.condaPackages) {
        const QString tag = package.deviceTag();
        specs << package.name + "==" + package.version + (tag.isEmpty() ? QString() : "[build=*" + tag + "*]");
    }
    // The makers' packages state their needs as loosely as their wheels do; conda-forge's are exact.
    const QStringList pins = json::strings(catalog.sections["condaChannels"][request.condaChannel]["pins"]);
    if (!pins.isEmpty())
        specs << pins << plan.pins;
    return specs;
}

QStringList condaChannelFlags(const QString& channel, const QString& mirror, const Catalog& catalog) {
    const QJsonValue facts = catalog.sections["condaChannels"][channel];
    QStringList flags{"--override-channels"};
    for (const QString& name : QStringList{channel} + json::strings(facts["needs"]))
        flags << "-c" << (json::strings(facts["unmirrored"]).contains(name) ? name : mirror + name);
    return flags;
}

} // namespace ts
