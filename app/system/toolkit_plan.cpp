// Which CUDA Toolkit, where, and by which route.
#include "model/json.h"
#include "probe/probe.h"
#include "support/files.h"
#include "system/cudnn_archive.h"
#include "system/facts.h"
#include "system/installers.h"
#include "system/parts.h"

#include <QDir>
#include <QRegularExpression>

namespace ts::sys {
namespace {

using Route = NvidiaPlan::Route;

bool isUnfinished(const QString& root) {
    const QJsonObject record = readJson(toolkitRecord(root));
    return !record.isEmpty() && record["components"].toArray().isEmpty();
}

/// The Toolkit in the folder that the user named; nothing when one is to be put there.
std::optional<Toolkit> namedToolkit(const QString& root, Os os, const Task& task) {
    const Text advice = Text::tr("Name the folder that holds the Toolkit's bin and include, or a new folder.");
    if (root.contains(QRegularExpression(os == Os::Windows ? R"([;%"<>|?*\x00-\x1f])" : R"([:\x00-\x1f])")))
        throw Error::usage("bad-folder",
                           Text::tr("“%1” has a character that cannot stand in PATH.").arg(nativePath(root)), advice);
    if (const QFileInfo ancestor(existingAncestor(root)); ancestor.isFile())
        throw Error::usage("bad-folder", Text::tr("%1 is a file, not a folder.").arg(nativePath(ancestor.filePath())),
                           advice);
    if (isUnfinished(root))
        return std::nullopt;
    Toolkit toolkit{root, toolkitVersion(root)};
    if (!toolkit.version.isNull())
        return toolkit;
    if (QFile::exists(root + "/bin/" + platform::programName("nvcc"))) {
        static const QRegularExpression inName(R"(\d+\.\d+$)");
        toolkit.version = nvccVersion(root, task);
        return toolkit.version.isNull() ? Toolkit{root, Version(inName.match(root).captured())} : toolkit;
    }
    QStringList entries = QDir(root).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    entries.removeIf([](const QString& name) { return name.contains("torchsetup"); });
    if (!entries.isEmpty())
        throw Error::usage(
            "folder-not-empty",
            Text::tr("%1 is not empty and holds no CUDA Toolkit. It was left as it is.").arg(nativePath(root)), advice);
    return std::nullopt;
}

/// torch's own. Beside a CPU build: one that is there, else the newest that a build of PyTorch uses on this machine.
Version wantedSeries(const Proposal& proposal, const Task& task) {
    const Machine& machine = proposal.machine;
    const Catalog& catalog = *proposal.catalog;
    if (Version own = proposal.plan.build.cuda(); !own.isNull())
        return own;
    const QString& archive = proposal.request.nvidia.cudnnArchive;
    Version cudnns = archive.isEmpty() ? Version() : inspectCudnn(archive, task).cuda;
    for (const Toolkit& toolkit : machine.toolkits) {
        if (!toolkit.version.isNull() && (cudnns.isNull() || toolkit.version.part(0) == cudnns.part(0)))
            return toolkit.version.series();
    }
    if (cudnns.size() > 1)
        return cudnns;
    for (const CatalogBuild& build : catalog.builds) {
        const bool runs = machine.driver.version.isNull() ||
                          machine.driver.version >= catalog.cudaRelease(build.cuda()).floor[machine.driverOs()];
        if (build.os == machine.os && !build.cuda().isNull() && !build.experimental && !build.unconfirmed && runs &&
            build.torch <= proposal.plan.build.torch && (cudnns.isNull() || build.cuda().part(0) == cudnns.part(0)))
            return build.cuda();
    }
    return catalog.cuda.last().version.series();
}

void planInstaller(Proposal& proposal, bool here) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const QString programs =
        here ? QDir::fromNativeSeparators(qEnvironmentVariable("ProgramW6432")) : "C:/Program Files";
    plan.route = Route::Installer;
    plan.cudaRoot = programs + "/NVIDIA GPU Computing Toolkit/CUDA/v" + plan.cuda.series().str();
    if (!asked.cudaRoot.isEmpty() && asked.cudaRoot.compare(plan.cudaRoot, Qt::CaseInsensitive) != 0)
        proposal.plan.warn(Text::tr("NVIDIA's installer chooses the folder itself, so %1 is not used.")
                               .arg(nativePath(asked.cudaRoot)));
    proposal.plan.setStep("cuda", Action::Install,
                          Text::tr("NVIDIA's installer %1 puts CUDA Toolkit %2 in %3.")
                                  .arg(plan.cudaInstaller, plan.cuda, nativePath(plan.cudaRoot)) +
                              (takesBundledDriver(proposal)
                                   ? Text::tr("Its driver %1 is newer than this PC's, and is installed too.")
                                         .arg(InstallerName::of(plan.cudaInstaller).driver)
                                   : Text::tr("It leaves the driver as it is.")));
    addDownload(proposal, "cuda", asked.cudaInstaller.isEmpty() ? downloadSize(*proposal.catalog, "installer") : 0);
}

/// On Linux, the wheels that come with torch hold the maths libraries with their headers.
bool torchBringsLibraries(const Proposal& proposal) {
    const Build& build = proposal.plan.build;
    return proposal.machine.os == Os::Linux && !build.cuda().isNull() && proposal.request.condaChannel.isEmpty() &&
           build.torch >= json::version(toolchainFact(*proposal.catalog, "headersInWheelsFrom"));
}

/// No flag or page has asked for the Toolkit: it is there for one environment's builds.
bool isOnlyForBuilds(const Request& request) {
    return !request.nvidia.full && !request.steps.contains("cudnn") && !request.steps.contains("variables") &&
           (!request.steps.contains("cuda") || request.intent != Request::Intent::Install) &&
           (request.nvidia.cudaRoot + request.nvidia.cudaRoute + request.nvidia.cudnnArchive).isEmpty();
}

void planFromPackages(Proposal& proposal, const QString& route, const Version& series) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    const bool isWheels = route == "wheels";
    if (!hasRoute(*proposal.catalog, route, series, proposal.machine.os))
        throw Error::usage(
            "no-such-route",
            (isWheels ? Text::tr("NVIDIA's wheels hold nvcc from CUDA %1 on, and this Toolkit is %2.")
                      : Text::tr("conda-forge serves as a Toolkit on Linux from CUDA %1 on, and this one is %2."))
                .arg(toolchainFact(*proposal.catalog, route + "From").toString(), series),
            Text::tr("Choose another route for the Toolkit, or another build of PyTorch."));
    plan.route = isWheels ? Route::Wheels : Route::Conda;
    plan.cuda = series;
    proposal.plan.setStep("cuda", Action::Install,
                          (isWheels ? Text::tr("CUDA Toolkit %1 is unpacked from NVIDIA's wheels on the package index.")
                                    : Text::tr("CUDA Toolkit %1 comes from conda-forge."))
                                  .arg(series) +
                              Text::tr("That needs no administrator."));
}

void planFromArchives(Proposal& proposal) {
    proposal.plan.nvidia.route = Route::Archives;
    proposal.plan.setStep(
        "cuda", Action::Install,
        Text::tr("CUDA Toolkit %1 is unpacked from NVIDIA's archives. That needs no administrator, and leaves "
                 "the driver and other Toolkits as they are.")
            .arg(proposal.plan.nvidia.cuda));
}

/// `route` is empty for the best one.
void planNew(Proposal& proposal, const Version& series, QString route, bool here) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const Catalog& catalog = *proposal.catalog;
    const Machine& machine = proposal.machine;
    const QList<Version> releases = releasesOf(catalog, series);
    plan.cuda = releases.first();
    const bool hasBundledInstaller = std::ranges::any_of(proposal.request.fileFolders, [&](const QString& folder) {
        const QString file = QDir(folder).entryList({"cuda_" + series.str() + ".*"}, QDir::Files).value(0);
        plan.cudaInstaller = file.isEmpty() ? plan.cudaInstaller : file;
        return !file.isEmpty();
    });
    if (hasBundledInstaller && machine.os == Os::Windows) {
        plan.cuda = InstallerName::of(plan.cudaInstaller).cuda;
        return planInstaller(proposal, here);
    }
    const bool isForBuilds = isOnlyForBuilds(proposal.request);
    if (route.isEmpty() && isForBuilds && torchBringsLibraries(proposal) &&
        hasRoute(catalog, "wheels", series, machine.os))
        route = "wheels";
    const bool isFromPackages = route == "wheels" || route == "conda";
    if (isFromPackages || (route != "installer" && hasArchives(catalog, plan.cuda) && !machine.isOldWindows())) {
        if (isFromPackages)
            planFromPackages(proposal, route, series);
        else
            planFromArchives(proposal);
        if (asked.components.isEmpty() && (isFromPackages || isForBuilds))
            plan.components =
                torchBringsLibraries(proposal) ? QStringList{"compiler"} : QStringList{"compiler", "libraries"};
        plan.cudaRoot = asked.cudaRoot.isEmpty() && here ? defaultFolder("cuda/v" + series.str()) : asked.cudaRoot;
        for (const QString& group : plan.components)
            addDownload(proposal, "cuda", downloadSize(catalog, group));
        return;
    }
    for (const Version& release : machine.os == Os::Windows && route != "archives" ? releases : QList<Version>()) {
        if (const QUrl url = installerUrl(catalog, release, machine.isOldWindows()); !url.isEmpty()) {
            plan.cuda = release;
            plan.cudaInstaller = url.fileName();
            return planInstaller(proposal, here);
        }
    }
    proposal.plan.setStep(
        "cuda", Action::Manual,
        Text::tr("TorchSetup cannot download CUDA Toolkit %1 in this way. Install it from %2, then check again.")
            .arg(series, fact(catalog, "pages")["cuda"].toString()));
}

/// Whether it is one of ours to which the user now wants components added.
bool lacksComponents(const QString& root, const NvidiaRequest& asked, const QStringList& wanted) {
    const QStringList present = json::strings(readJson(toolkitRecord(root)).value("components"));
    const bool damaged = !QFile::exists(root + "/bin/" + platform::programName("nvcc"));
    return !present.isEmpty() &&
           (damaged || (!asked.components.isEmpty() &&
                        std::ranges::any_of(wanted, [&](const QString& group) { return !present.contains(group); })));
}

} // namespace

QString toolkitRecord(const QString& root) {
    return root + "/torchsetup-cuda.json";
}

bool takesBundledDriver(const Proposal& proposal) {
    const Version bundled = InstallerName::of(proposal.plan.nvidia.cudaInstaller).driver;
    const Driver& installed = proposal.machine.driver;
    const bool unreadable = installed.version.isNull() && installed.presence != Presence::Absent;
    return !proposal.plan.gpus.isEmpty() && !proposal.plan.installs("driver") && !unreadable &&
           proposal.machine.guest == Machine::Guest::No && bundled > installed.version &&
           std::ranges::all_of(proposal.plan.gpus + proposal.plan.leftOut, [&](const Device& gpu) {
               const Generation* generation = proposal.catalog->generation(gpu.capability);
               return generation != nullptr && generation->supports(bundled);
           });
}

void planToolkit(Proposal& proposal, bool here, const Task& task) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const Machine& machine = proposal.machine;
    plan.components = filtered(allComponents(*proposal.catalog), [&](const QString& group) {
        return group == "compiler" || asked.components.isEmpty() || asked.components.contains(group);
    });
    const InstallerName name = InstallerName::of(asked.cudaInstaller);
    if (!asked.cudaInstaller.isEmpty()) {
        checkUsersInstaller(asked.cudaInstaller, machine, here);
        if (name.cuda.isNull() && !name.driver.isNull())
            throw Error::usage(
                "wrong-installer",
                Text::tr("%1 is the driver's installer, not the Toolkit's.").arg(nativePath(asked.cudaInstaller)),
                Text::tr("Give another file, or leave the choice to TorchSetup."));
    }
    const Version series = name.cuda.isNull() ? wantedSeries(proposal, task) : name.cuda.series();

    std::optional<Toolkit> existing;
    if (here && !asked.cudaRoot.isEmpty())
        existing = namedToolkit(asked.cudaRoot, machine.os, task);
    const bool placesItself = !asked.cudaInstaller.isEmpty() || asked.cudaRoute == "installer" ||
                              !hasArchives(*proposal.catalog, releasesOf(*proposal.catalog, series).first());
    // An environment keeps its own Toolkit for as long as its PyTorch compiles with that.
    if (const QString own = proposal.environment.settings().toolchain.value_or(Toolchain()).cudaHome;
        !own.isEmpty() && (asked.cudaRoot + asked.cudaRoute + asked.cudaInstaller).isEmpty()) {
        const Version version = toolkitVersion(own);
        if (version.series() == series || (proposal.plan.installed && version.part(0) == series.part(0)))
            existing = Toolkit{own, version};
    }
    if (const auto& suited = proposal.plan.suitedToolkit;
        !existing && suited && !isUnfinished(suited->path) &&
        (suited->version.series() == series || asked.cudaRoute.isEmpty()))
        existing = suited;
    for (const Toolkit& toolkit : machine.toolkits) {
        if (!existing && (asked.cudaRoot.isEmpty() || placesItself) && toolkit.version.series() == series &&
            !isUnfinished(toolkit.path))
            existing = toolkit;
    }
    if (existing && !name.cuda.isNull() && existing->version.series() != series)
        existing.reset();

    if (existing && here && lacksComponents(existing->path, asked, plan.components)) {
        const QString route = readJson(toolkitRecord(existing->path))["route"].toString(asked.cudaRoute);
        planNew(proposal, existing->version.series(), route, here);
        plan.cudaRoot = plan.isUnpacked() ? existing->path : plan.cudaRoot;
    } else if (existing) {
        plan.route = Route::Existing;
        plan.cuda = existing->version;
        plan.cudaRoot = existing->path;
        proposal.plan.setStep("cuda", Action::Keep,
                              Text::tr("The Toolkit in %1 is used.").arg(nativePath(plan.cudaRoot)));
    } else if (!asked.cudaInstaller.isEmpty()) {
        plan.cuda = name.cuda.isNull() ? series : name.cuda;
        plan.cudaInstaller = QFileInfo(asked.cudaInstaller).fileName();
        if (name.cuda.isNull())
            proposal.plan.warn(Text::tr("The name of %1 does not tell its version. It is taken to be CUDA %2.")
                                   .arg(plan.cudaInstaller, series));
        planInstaller(proposal, here);
    } else {
        planNew(proposal, series, asked.cudaRoute, here);
    }

    noteToolkitPath(proposal);
    const Version torchs = proposal.plan.build.cuda();
    if (torchs.isNull())
        proposal.plan.inform(Text::tr(
            "The CPU build does not use the Toolkit. To compile extensions for PyTorch, choose a CUDA build."));
    else if (!plan.cuda.isNull() && plan.cuda.series() != torchs)
        proposal.plan.warn(
            Text::tr("The Toolkit is CUDA %1, and PyTorch is built with CUDA %2.").arg(plan.cuda.series(), torchs) +
            (plan.cuda.part(0) == torchs.part(0)
                 ? Text::tr("PyTorch runs all the same, and extensions compile with a warning.")
                 : Text::tr("PyTorch runs all the same, but will refuse to compile extensions with it.")));
}

} // namespace ts::sys
