#include "fetch/fetch.h"
#include "probe/probe.h"
#include "support/archive.h"
#include "support/files.h"
#include "support/log.h"
#include "system/cudnn_archive.h"
#include "system/facts.h"
#include "system/manifest.h"
#include "system/parts.h"
#include "system/variable_rules.h"

#include <QDir>
#include <QStandardPaths>

namespace ts::sys {
namespace {

QList<Version> candidatesFor(const Proposal& proposal) {
    const Plan& plan = proposal.plan;
    if (proposal.machine.isOldWindows())
        return {};
    const bool sameCuda = plan.build.cuda().part(0) == plan.nvidia.cuda.part(0);
    return cudnnCandidates(*proposal.catalog, plan.nvidia.cuda, plan.gpus, sameCuda ? plan.cudnn : Version());
}

bool fits(const Proposal& proposal, const Version& cudnn) {
    const CudnnLimits limits = cudnnLimits(*proposal.catalog, cudnn);
    return !cudnn.isNull() && limits.cuda.contains(proposal.plan.nvidia.cuda) &&
           limits.tooOld(proposal.plan.gpus).isEmpty();
}

QList<Text> doubtsOn(const Proposal& proposal, const CudnnArchive& archive) {
    return checkCudnn(archive, *proposal.catalog, proposal.machine.os, proposal.plan.nvidia.cuda, proposal.plan.gpus);
}

/// The newest archive in the bundle or in Downloads that is certain to fit.
QString findArchive(const Proposal& proposal, bool here, const Task& task) {
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    for (const QString& folder : proposal.request.fileFolders + QStringList(here ? 1 : 0, downloads)) {
        for (const QFileInfo& file :
             QDir(folder).entryInfoList({"cudnn*.zip", "cudnn*.tgz", "cudnn*.tar*"}, QDir::Files, QDir::Time)) {
            try {
                if (doubtsOn(proposal, inspectCudnn(file.filePath(), task)).isEmpty() || folder != downloads)
                    return file.filePath();
            } catch (const Error& error) {
                log::info("Passed over: " + error.message.english());
            }
        }
    }
    return {};
}

/// Whether all of the archive's files are in place already.
bool isInstalled(const CudnnArchive& archive, const NvidiaPlan& plan) {
    return cudnnVersion(plan.cudnnRoot + "/include") == archive.version &&
           std::ranges::all_of(archive.names, [&](const QString& name) {
               const QString place = cudnnPlace(name, plan.cudnnRoot, plan.cuda);
               const QFileInfo file(plan.cudnnRoot + '/' + place);
               return place.isEmpty() || (file.exists() && file.size() == archive.sizes.value(name, file.size()));
           });
}

void noteZlib(Proposal& proposal) {
    Plan& plan = proposal.plan;
    const Version& cudnn = plan.nvidia.cudnn;
    if (proposal.machine.os == Os::Windows && cudnn >= Version(8, 3) && cudnn < Version(9, 2))
        plan.inform(
            Text::tr("Other programs that use this cuDNN also need zlibwapi.dll on PATH. PyTorch has its own copy."));
}

void resolveCudnn(Lock& lock, const Proposal& proposal, const Task& task) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    if (!plan.cudnnArchive.isEmpty())
        return lock.files.append(LockedFile::at(Role::Cudnn, plan.cudnnArchive));
    std::optional<LockedFile> archive;
    const ManifestQuery query{"cudnn", candidatesFor(proposal),
                              [&](const Version& version) { return fits(proposal, version); },
                              [&](const Manifest& manifest) {
                                  archive = manifest.archive("cudnn", proposal.machine.os, plan.cuda);
                                  return archive.has_value();
                              }};
    findManifest(query, *proposal.catalog, proposal.request, task);
    lock.files << archive.value_or(LockedFile());
}

void installCudnn(const SystemWork& work, const Task& task) {
    const NvidiaPlan& plan = work.proposal.plan.nvidia;
    const CudnnArchive archive = inspectCudnn(work.lock.ready(Role::Cudnn).value(0).path, task);
    doubtsOn(work.proposal, archive);
    checkSpace({{plan.cudnnRoot, archive.unpackedBytes}}, diskOf);
    task.status(Text::tr("Unpacking %1").arg(QString("cuDNN")));
    claimDefaultFolder(plan.cudnnRoot, *work.transaction);
    work.transaction->stage(plan.cudnnRoot, [&](const QString& staging) {
        unpackArchive(
            archive.path, staging, [&](const QString& name) { return cudnnPlace(name, plan.cudnnRoot, plan.cuda); },
            task);
        return staging;
    });
    work.report.plan.nvidia.cudnn = archive.version;
}

} // namespace

void planCudnn(Proposal& proposal, bool here, const Task& task) {
    NvidiaPlan& plan = proposal.plan.nvidia;
    const NvidiaRequest& asked = proposal.request.nvidia;
    const auto set = [&](Action action, const Text& reason) { proposal.plan.setStep("cudnn", action, reason); };
    plan.cudnnArchive = asked.cudnnArchive;
    if (!plan.cudnnArchive.isEmpty())
        for (const Text& doubt : doubtsOn(proposal, inspectCudnn(plan.cudnnArchive, task)))
            proposal.plan.warn(doubt);
    if (plan.route == NvidiaPlan::Route::None)
        return set(Action::Manual, Text::tr("This comes after the Toolkit."));

    plan.cudnnRoot = asked.cudnnSubfolder && !plan.cudaRoot.isEmpty() ? plan.cudaRoot + "/cudnn" : plan.cudaRoot;
    // A killed run leaves its staging folder, and perhaps the header without the libraries.
    const auto isWhole = [](const QString& root) { return !QFileInfo::exists(Transaction::stagingIn(root)); };
    const QString own = "cudnn/for-cuda-" + plan.cuda.series().str();
    QStringList roots{plan.cudnnRoot, plan.cudaRoot + "/cudnn", plan.cudaRoot};
    roots << mapped(ownToolkitHomes(), [&](const QString& folder) -> QString { return folder + '/' + own; });
    for (const QString& root : (here && plan.cudnnArchive.isEmpty()) ? roots : QStringList()) {
        if (const Version present = cudnnVersion(root + "/include"); fits(proposal, present) && isWhole(root)) {
            plan.cudnn = present;
            plan.cudnnRoot = root;
            return set(Action::Keep, Text::tr("cuDNN %1 in %2 is used.").arg(present, nativePath(root)));
        }
    }
    const bool avoidsNvidiasSite = asked.skipsCudnn || plan.route == NvidiaPlan::Route::Wheels ||
                                   plan.route == NvidiaPlan::Route::Conda ||
                                   (here && readJson(toolkitRecord(plan.cudaRoot)).contains("route"));
    if (avoidsNvidiasSite && plan.cudnnArchive.isEmpty() && asked.url.isEmpty() &&
        !proposal.request.steps.contains("cudnn")) {
        plan.cudnnRoot.clear();
        return set(Action::Skip, Text::tr("PyTorch carries its own cuDNN, so none is taken from NVIDIA's site.") +
                                     Text::tr("--only cudnn adds one to the Toolkit.").forConsole());
    }
    if (here && (isSystemPrefix(plan.cudaRoot) || !canWriteIn(plan.cudnnRoot))) {
        plan.cudnnRoot = defaultFolder(own);
        proposal.plan.inform(Text::tr("Only an administrator or the system may write into the Toolkit's folder, so "
                                      "cuDNN gets a folder of its own."));
    }
    const QList<Version> candidates = candidatesFor(proposal);
    // A release that can be downloaded is chosen to match torch's, so Downloads is looked at only for the others.
    if (plan.cudnnArchive.isEmpty() && (candidates.isEmpty() || proposal.request.offline))
        plan.cudnnArchive = findArchive(proposal, here && !proposal.request.offline, task);
    const Text where =
        plan.cudnnRoot.isEmpty()
            ? Text()
            : Text::tr("It goes into %1, and each file that it replaces is backed up.").arg(nativePath(plan.cudnnRoot));
    if (!plan.cudnnArchive.isEmpty()) {
        const CudnnArchive archive = inspectCudnn(plan.cudnnArchive, task);
        plan.cudnn = archive.version;
        if (here && isWhole(plan.cudnnRoot) && isInstalled(archive, plan))
            return set(Action::Keep, Text::tr("cuDNN %1 in %2 is used.").arg(plan.cudnn, nativePath(plan.cudnnRoot)));
        set(Action::Install, Text::tr("cuDNN %1 is taken from %2.").arg(plan.cudnn, nativePath(archive.path)) + where);
        addDownload(proposal, "cudnn");
    } else if (!candidates.isEmpty() && !proposal.request.offline) {
        plan.cudnn = candidates.first();
        set(Action::Install, Text::tr("cuDNN %1 is downloaded from NVIDIA, with no account.").arg(plan.cudnn) + where);
        addDownload(proposal, "cudnn", cudnnSize(*proposal.catalog, plan.cudnn, plan.cuda, proposal.machine.os));
    } else {
        plan.cudnnRoot.clear();
        set(Action::Manual, Text::tr("cuDNN for CUDA %1 cannot be fetched for you. Get it from %2, which asks for an "
                                     "account, and leave it in Downloads or give TorchSetup the file.")
                                .arg(plan.cuda.series(), fact(*proposal.catalog, "pages")["cudnn"].toString()));
    }
    noteZlib(proposal);
}

const SystemStep cudnnStep{"cudnn", resolveCudnn, installCudnn};

} // namespace ts::sys
