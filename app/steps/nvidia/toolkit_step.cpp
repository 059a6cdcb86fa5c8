#include "model/json.h"
#include "platform/platform.h"
#include "probe/probe.h"
#include "steps/disk_space.h"
#include "steps/nvidia/facts.h"
#include "steps/nvidia/installers.h"
#include "steps/nvidia/manifest.h"
#include "steps/nvidia/parts.h"
#include "steps/nvidia/staging.h"
#include "support/archive.h"
#include "support/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ts::nvidia {
namespace {

struct Archives {
    Manifest manifest;
    QStringList components;
    QStringList files;
};

Archives fetchArchives(const Proposal& proposal, const Task& task) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    const Os os = proposal.machine.os;
    const ManifestQuery query{
        "cuda", releasesOf(*proposal.catalog, plan.cuda),
        [&](const Version& version) { return version.series() == plan.cuda.series(); },
        [&](const Manifest& manifest) { return manifest.archive("cuda_nvcc", os, plan.cuda).has_value(); }};
    Archives archives{findManifest(query, *proposal.catalog, proposal.request, task)};
    QList<Supply> supplies;
    for (const QString& component : archivesOf(*proposal.catalog, plan.components)) {
        if (const auto supply = archives.manifest.archive(component, os, plan.cuda)) {
            supplies << *supply;
            archives.components << component;
        }
    }
    archives.files = obtain(supplies, proposal.request, task);
    return archives;
}

QString fetchInstaller(const Proposal& proposal, const Task& task) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    if (!proposal.request.nvidia.cudaInstaller.isEmpty())
        return proposal.request.nvidia.cudaInstaller;
    QUrl url = installerUrl(*proposal.catalog, plan.cuda, proposal.machine.isOldWindows());
    if (QString mirror = proposal.request.nvidia.url; !mirror.isEmpty())
        url = QUrl(mirror.remove(QRegularExpression("(/compute)?(/(cuda|cudnn)/redist)?/?$")) + url.path());
    return obtain({{.fileName = plan.cudaInstaller, .links = {{"NVIDIA", url, 8}}}}, proposal.request, task).first();
}

/// Each archive has one top folder. Below it, files go where NVIDIA's installer would put them.
QString placeOf(const QString& component, const QString& name, Os os) {
    static const QRegularExpression top("^[^/]*-archive(/|$)|^(?!(bin|include|lib|lib64|nvvm|extras)/)[^/]+/");
    static const QRegularExpression lib("^lib/");
    QString path = QString(name).remove(top);
    if (path.startsWith("LICENSE"))
        return "licenses/" + component + '/' + path;
    if (component == "cuda_cupti" && !path.startsWith("extras/") && !path.isEmpty())
        return "extras/CUPTI/" + path.replace(lib, "lib64/");
    if (path.startsWith("demo_suite/"))
        return "extras/" + path;
    if (os == Os::Windows && path.count('/') == 1)
        path.replace(lib, "lib/x64/");
    return path;
}

void installArchives(Run& run, const Task& task) {
    NvidiaPlan& plan = run.proposal.plan.nvidia;
    const Os os = run.proposal.machine.os;
    const Archives archives = fetchArchives(run.proposal, task);
    qint64 bytes = 0;
    for (const QString& file : archives.files)
        bytes += QFileInfo(file).size();
    checkSpace({{plan.cudaRoot, unpackedArchiveSize(bytes)}}, diskOf);
    plan.cuda = archives.manifest.version;
    QStringList groups = json::strings(readJson(toolkitRecord(plan.cudaRoot)).value("components")) + plan.components;
    groups.removeDuplicates();
    const auto record = [&](const QStringList& whole) {
        const QJsonObject json{{"format", 1}, {"components", QJsonArray::fromStringList(whole)}};
        run.journal->writeFile(toolkitRecord(plan.cudaRoot), QJsonDocument(json).toJson());
    };
    stageAndMerge(*run.journal, plan.cudaRoot, [&](const QString& staging) {
        for (qsizetype i = 0; i < archives.files.size(); ++i) {
            task.status(Text::tr("Unpacking %1").arg(archives.components[i]));
            unpackArchive(
                archives.files[i], staging,
                [&](const QString& name) { return placeOf(archives.components[i], name, os); }, task);
        }
        writeJson(staging + "/version.json",
                  {{"cuda", QJsonObject{{"name", "CUDA SDK"}, {"version", plan.cuda.str()}}}});
        // The archives have "lib", and nvcc links against "lib64".
        if (os == Os::Linux && !QFileInfo::exists(plan.cudaRoot + "/lib64")) {
            makeFolder(staging + "/lib");
            QFile::link("lib", staging + "/lib64");
        }
        record({});
    });
    record(groups);
}

void installWithInstaller(Run& run, const Task& task) {
    const NvidiaPlan& plan = run.proposal.plan.nvidia;
    QStringList arguments = toolkitInstallerArguments(run.proposal);
    if (takesBundledDriver(run.proposal))
        arguments << "Display.Driver";
    const InstallerOutcome outcome = runInstaller("cuda", fetchInstaller(run.proposal, task), arguments, run, task);
    // NVIDIA lists no exit codes, so the compiler's presence decides.
    if (!QFile::exists(plan.cudaRoot + "/bin/nvcc.exe")) {
        Error failure = outcome.failure;
        if (outcome.code == 0)
            failure.message = Text::tr("NVIDIA's installer ended with exit code 0, but %1 has no nvcc.")
                                  .arg(nativePath(plan.cudaRoot));
        throw failure;
    }
    if (outcome.code == 1 || outcome.code == ExitRestart)
        run.pausedForRestart = true;
    else if (outcome.code != 0)
        task.warn(outcome.failure.message + Text::tr("The compiler is there, but other parts may be missing."));
}

class ToolkitStep : public Step {
public:
    QString id() const override { return "cuda"; }

    bool check(const Run& run, const Task& /*task*/) const override {
        return run.proposal.plan.step("cuda").action != Action::Install;
    }

    void apply(Run& run, const Task& task) const override {
        (run.proposal.plan.nvidia.route == NvidiaPlan::Route::Archives ? installArchives : installWithInstaller)(run,
                                                                                                                 task);
    }
};

} // namespace

QList<GatheredFile> gatherToolkit(const Proposal& proposal, const Task& task) {
    if (proposal.plan.nvidia.route == NvidiaPlan::Route::Installer)
        return {{"toolkit-installer", fetchInstaller(proposal, task)}};
    const Archives archives = fetchArchives(proposal, task);
    QList<GatheredFile> files{{"manifest", archives.manifest.file}};
    for (const QString& file : archives.files)
        files << GatheredFile{"toolkit-archive", file};
    return files;
}

} // namespace ts::nvidia

QStringList ts::toolkitInstallerArguments(const Proposal& proposal) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    if (plan.route != NvidiaPlan::Route::Installer)
        return {};
    return QStringList{"-s", "-n"} + nvidia::packagesOf(*proposal.catalog, plan.components, plan.cuda);
}

std::unique_ptr<ts::Step> ts::toolkitStep() {
    return std::make_unique<nvidia::ToolkitStep>();
}
