#include "fetch/fetch.h"
#include "model/json.h"
#include "probe/probe.h"
#include "support/archive.h"
#include "support/files.h"
#include "system/facts.h"
#include "system/installers.h"
#include "system/manifest.h"
#include "system/parts.h"
#include "system/variable_rules.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts::sys {
namespace {

void resolveToolkit(Lock& lock, const Proposal& proposal, const Task& task) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const Os os = proposal.machine.os;
    if (plan.route == NvidiaPlan::Route::Wheels)
        return resolveToolkitWheels(lock, proposal, task);
    if (plan.route == NvidiaPlan::Route::Conda)
        return; // its packages must not mix with those of a conda environment, so they have a lock of their own
    if (!asked.cudaInstaller.isEmpty() && plan.route == NvidiaPlan::Route::Installer)
        return lock.files.append(LockedFile::at(Role::ToolkitInstaller, asked.cudaInstaller));
    if (plan.route == NvidiaPlan::Route::Installer) {
        QUrl url = installerUrl(*proposal.catalog, plan.cuda, proposal.machine.isOldWindows());
        if (QString mirror = asked.url; !mirror.isEmpty())
            url = QUrl(mirror.remove(QRegularExpression("(/compute)?(/(cuda|cudnn)/redist)?/?$")) + url.path());
        return lock.files.append({Role::ToolkitInstaller, plan.cudaInstaller, {}, -1, {{"NVIDIA", url, 8}}});
    }
    const ManifestQuery query{
        "cuda", releasesOf(*proposal.catalog, plan.cuda),
        [&](const Version& version) { return version.series() == plan.cuda.series(); },
        [&](const Manifest& manifest) { return manifest.archive("cuda_nvcc", os, plan.cuda).has_value(); }};
    const Manifest manifest = findManifest(query, *proposal.catalog, proposal.request, task);
    lock.toolkit = manifest.version;
    lock.files << LockedFile::at(Role::Manifest, manifest.file);
    for (const QString& component : ofGroups(*proposal.catalog, plan.components, "archives")) {
        if (const auto archive = manifest.archive(component, os, plan.cuda))
            lock.files << *archive;
    }
}

void installArchives(const SystemWork& work, const Task& task) {
    const NvidiaPlan& plan = work.proposal.plan.nvidia;
    const Os os = work.proposal.machine.os;
    const QList<LockedFile> archives = work.lock.ready(Role::ToolkitArchive);
    const qint64 bytes = sumOf(archives, [](const LockedFile& archive) { return QFileInfo(archive.path).size(); });
    checkSpace({{plan.cudaRoot, unpackedSizeOf("cuda", bytes)}}, diskOf);
    work.report.plan.nvidia.cuda = work.lock.toolkit;

    const bool isWheels = plan.route == NvidiaPlan::Route::Wheels;
    work.transaction->stage(plan.cudaRoot, [&](const QString& staging) {
        for (const LockedFile& archive : archives) {
            const QString component = archive.fileName.section('-', 0, 0);
            task.status(Text::tr("Unpacking %1").arg(component));
            unpackArchive(
                archive.path, staging,
                [&](const QString& name) {
                    return isWheels ? toolkitWheelPlace(name) : toolkitPlace(component, name, os, plan.cuda);
                },
                task);
        }
        writeJson(staging + "/version.json",
                  {{"cuda", QJsonObject{{"name", "CUDA SDK"}, {"version", work.lock.toolkit.str()}}}});
        // The archives have "lib", and nvcc links against "lib64".
        if (os == Os::Linux && !QFileInfo::exists(plan.cudaRoot + "/lib64")) {
            makeFolder(staging + "/lib");
            QFile::link("lib", staging + "/lib64");
        }
        if (isWheels && os == Os::Linux)
            linkForTheLinker(staging + "/lib", staging + "/lib");
        return staging;
    });
}

/// The record names no component until all of them are whole.
void installOwnToolkit(const SystemWork& work, const Task& task) {
    const NvidiaPlan& plan = work.proposal.plan.nvidia;
    const bool isConda = plan.route == NvidiaPlan::Route::Conda;
    QStringList groups = json::strings(readJson(toolkitRecord(plan.cudaRoot)).value("components")) + plan.components;
    groups.removeDuplicates();
    const auto record = [&](const QStringList& whole) {
        QJsonObject json{{"format", 1}, {"components", QJsonArray::fromStringList(whole)}};
        if (plan.route != NvidiaPlan::Route::Archives)
            json["route"] = isConda ? "conda" : "wheels";
        work.transaction->writeFile(toolkitRecord(plan.cudaRoot), QJsonDocument(json).toJson());
    };
    claimDefaultFolder(plan.cudaRoot, *work.transaction);
    record({});
    (isConda ? installCondaToolkit : installArchives)(work, task);
    record(groups);
}

void installWithInstaller(const SystemWork& work, const Task& task) {
    const NvidiaPlan& plan = work.proposal.plan.nvidia;
    QStringList arguments = toolkitInstallerArguments(work.proposal);
    if (takesBundledDriver(work.proposal))
        arguments << "Display.Driver";
    const InstallerOutcome outcome =
        runInstaller("cuda", work.lock.ready(Role::ToolkitInstaller).value(0).path, arguments, work, task);
    // NVIDIA lists no exit codes, so the compiler's presence decides.
    if (!QFile::exists(plan.cudaRoot + "/bin/nvcc.exe")) {
        Error failure = outcome.failure;
        if (outcome.code == 0)
            failure.message = Text::tr("NVIDIA's installer ended with exit code 0, but %1 has no nvcc.")
                                  .arg(nativePath(plan.cudaRoot));
        throw failure;
    }
    if (outcome.code == 1 || outcome.code == ExitRestart)
        pauseForRestart(outcome, work.report);
    else if (outcome.code != 0)
        task.warn(outcome.failure.message + Text::tr("The compiler is there, but other parts may be missing."));
}

void installToolkit(const SystemWork& work, const Task& task) {
    (work.proposal.plan.nvidia.isUnpacked() ? installOwnToolkit : installWithInstaller)(work, task);
}

} // namespace

/// Each archive has one top folder. Below it, files go where NVIDIA's installer would put them.
QString toolkitPlace(const QString& component, const QString& name, Os os, const Version& cuda) {
    static const QRegularExpression top("^[^/]*-archive(/|$)|^(?!(bin|include|lib|lib64|nvvm|extras)/)[^/]+/");
    static const QRegularExpression lib("^lib/");
    static const QRegularExpression anyLib("^lib/(x64/)?");
    QString path = QString(name).remove(top);
    if (path.startsWith("LICENSE"))
        return "licenses/" + component + '/' + path;
    if (component == "cuda_cupti" && !path.startsWith("extras/") && !path.isEmpty())
        return path.contains(lib) ? cuptiFolder(os, cuda) + '/' + path.remove(anyLib) : "extras/CUPTI/" + path;
    if (path.startsWith("demo_suite/"))
        return "extras/" + path;
    if (os == Os::Windows && path.count('/') == 1)
        path.replace(lib, "lib/x64/");
    return path;
}

const SystemStep toolkitStep{"cuda", resolveToolkit, installToolkit};

} // namespace ts::sys

QStringList ts::toolkitInstallerArguments(const Proposal& proposal) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    if (plan.route != NvidiaPlan::Route::Installer)
        return {};
    return QStringList{"-s", "-n"} + sys::packagesOf(*proposal.catalog, plan.components, plan.cuda);
}
