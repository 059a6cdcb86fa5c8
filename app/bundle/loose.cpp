#include "bundle/store.h"

#include "fetch/fetch.h"
#include "support/zip.h"

namespace ts::bundle {
namespace {

/// A name without "+variant" is the general index's build, or in old releases that of the default CUDA.
Backend backendOf(const Wheel& wheel, Os os, const Catalog& catalog) {
    constexpr qint64 largestCpuBuild = 350'000'000;
    if (!wheel.name.local.isEmpty())
        return Backend(wheel.name.local);
    const CatalogBuild* best = nullptr;
    const auto rank = [&](const CatalogBuild& build) {
        return std::tuple(build.torch, build.cuda().isNull() == (wheel.size <= largestCpuBuild), build.general,
                          build.cuda());
    };
    for (const CatalogBuild& build : catalog.builds) {
        const bool possible = build.general || (build.untagged && build.torch == wheel.name.release);
        if (build.os == os && possible && build.torch <= wheel.name.release &&
            (best == nullptr || rank(build) > rank(*best)))
            best = &build;
    }
    return best != nullptr ? best->backend : Backend("cpu");
}

Os systemOf(const WheelName& name, Os here) {
    if (name.platformTags.contains("any"))
        return here;
    return name.platformTags.first().startsWith("win") ? Os::Windows : Os::Linux;
}

} // namespace

QList<BundleTarget> looseTargets(const Store& store, const Catalog& catalog, const Machine& machine) {
    QList<Wheel> torches;
    QList<BundleFile> companions;
    QSet<QString> seen;
    const QString named = WheelName::parse(store.wheel).value_or(WheelName()).fileName;
    for (const Wheel& wheel : wheelsIn(store.folder)) {
        const WheelName& name = wheel.name;
        if (seen.contains(name.fileName))
            continue;
        seen << name.fileName;
        if (const QUrl& url = wheel.links.first().url; zipEntryNames(url.toLocalFile()).isEmpty())
            throw Error("bad-wheel", Text::tr("%1 is not a wheel, or is damaged.").arg(url.fileName()),
                        Text::tr("Download or copy that file again."));
        if (name.package == "torch" && !name.release.isNull() &&
            (!named.startsWith("torch-") || named == name.fileName))
            torches << wheel;
        else if (name.package == "torchvision" || name.package == "torchaudio")
            companions << BundleFile{name.fileName, "wheel", wheel.size};
    }
    return mapped(torches, [&](const Wheel& torch) {
        const Os os = systemOf(torch.name, machine.os);
        return BundleTarget{.name = torch.name.fileName,
                            .machine = {.os = os},
                            .build = {torch.name.release, backendOf(torch, os, catalog)},
                            .pinned = true,
                            .files = companions + QList<BundleFile>{{torch.name.fileName, "wheel", torch.size}}};
    });
}

} // namespace ts::bundle
