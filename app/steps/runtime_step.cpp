// Microsoft's Visual C++ runtime, without which torch's libraries do not load.
#include "fetch/downloader.h"
#include "fetch/network.h"
#include "fetch/supply.h"
#include "platform/platform.h"
#include "steps/step.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace ts {
namespace {

enum InstallerExit { Done = 0, UacDeclined = 1223, UserCancelled = 1602, NewerPresent = 1638, RestartNeeded = 3010 };

/// The file at that address changes with every release, so its signature is checked in place of a hash.
void fetchInstaller(const Proposal& proposal, const QString& target, const Task& task) {
    // A copy, since the elevated installer may not reach a share, and nobody else can then change what was checked.
    if (const QString supplied = suppliedFile(QFileInfo(target).fileName(), proposal.request); !supplied.isEmpty()) {
        writeFile(target, readFile(supplied));
    } else if (proposal.request.offline) {
        throw Error("bundle-incomplete", Text::tr("The bundle does not hold it."), {});
    } else {
        applyNetworkSettings(UserSettings::read());
        Download file{target};
        for (const QString& url : proposal.catalog->vcRuntimeUrls)
            file.links << Link{"Microsoft", QUrl(url), 4};
        download({file}, task);
    }
    const auto publisher = platform::trustedPublisher(target);
    log::info("The runtime's installer is signed by: " + publisher.value_or("nobody trusted"));
    if (publisher != "Microsoft Corporation")
        throw Error("bad-publisher", Text::tr("The downloaded file is not signed by Microsoft, so it was not run."),
                    {});
}

class RuntimeStep : public Step {
public:
    QString id() const override { return "runtime"; }

    bool check(const Run& run, const Task& /*task*/) const override {
        const Plan& plan = run.proposal.plan;
        Machine now;
        platform::describeSystem(now);
        if (now.vcRuntime < plan.condaRuntime)
            return false;
        return now.vcRuntime >= plan.vcRuntime || (plan.basePython && plan.basePython->vcRuntime >= plan.vcRuntime);
    }

    void apply(Run& run, const Task& task) const override {
        const Text fallback =
            Text::tr("Verification will show whether PyTorch loads without it. You can also install it yourself: %1")
                .arg(run.proposal.catalog->vcRuntimeUrls.value(0));
        makeFolder(home::path("tools"));
        const QTemporaryDir folder(home::path("tools/runtime-XXXXXX"));
        const QString installer = folder.filePath("vc_redist.x64.exe");
        try {
            fetchInstaller(run.proposal, installer, task);
        } catch (const Error& error) {
            task.warn(Text::tr("The Visual C++ runtime could not be fetched.") + error.message + fallback);
            return;
        }
        task.status(Text::tr("Installing the Visual C++ runtime. Please allow it if Windows asks."));
        run.journal->irreversible(id());
        const QString logFile = nativePath(log::childFile("vc-runtime"));
        const int code = platform::runElevated(installer, {"/install", "/quiet", "/norestart", "/log", logFile}, task)
                             .value_or(UacDeclined);
        log::info("The runtime's installer ended with " + QString::number(code));
        // The same codes also come wrapped as HRESULTs, 0x8007xxxx.
        switch (code & 0xffff) {
        case UacDeclined:
        case UserCancelled:
            throw Error(
                "permission-declined",
                Text::tr("Windows asked for permission to install the Visual C++ runtime, and it was not given."),
                Text::tr("Try again and choose Yes, or ask an administrator to install it."));
        case RestartNeeded:
            run.restartNeeded = true;
            task.warn(Text::tr("Restart the computer to finish installing the Visual C++ runtime."));
            break;
        case Done:
        case NewerPresent:
            break;
        default:
            task.warn(Text::tr("The Visual C++ runtime's installer failed with code %1.").arg(code) + fallback);
        }
    }
};

} // namespace

std::unique_ptr<Step> runtimeStep() {
    return std::make_unique<RuntimeStep>();
}

} // namespace ts
