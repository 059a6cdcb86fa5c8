#include "platform/restart.h"
#include "probe/gpus.h"
#include "steps/nvidia/driver_lookup.h"
#include "steps/nvidia/facts.h"
#include "steps/nvidia/installers.h"
#include "steps/nvidia/parts.h"

#include <QDir>

namespace ts::nvidia {
namespace {

bool suits(const NvidiaPlan& plan, const Version& driver) {
    return driver >= plan.leastDriver && (plan.driverBelow.isNull() || driver < plan.driverBelow);
}

/// A driver in the bundle that suits the plan and is no downgrade.
QString suppliedDriver(const Proposal& proposal) {
    for (const QString& folder : proposal.request.fileFolders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.exe"}, QDir::Files, QDir::Name | QDir::Reversed)) {
            const InstallerName name = InstallerName::of(file.fileName());
            if (name.cuda.isNull() && name.driver > proposal.machine.driver.version &&
                suits(proposal.plan.nvidia, name.driver))
                return file.filePath();
        }
    }
    return {};
}

/// Plans the build again as if the user's driver were in place.
void planUsersDriver(Proposal& proposal, bool here, const Task& task) {
    const QString file = proposal.request.nvidia.driverInstaller;
    const Driver installed = proposal.machine.driver;
    const InstallerName name = InstallerName::of(file);
    const Text another = Text::tr("Give another file, or leave the choice to TorchSetup.");
    checkUsersInstaller(file, proposal.machine.os, here);
    if (!name.cuda.isNull())
        throw Error::usage("wrong-installer",
                           Text::tr("%1 is the Toolkit's installer, not the driver's.").arg(nativePath(file)), another);
    if (name.driver.isNull() && !installed.version.isNull())
        throw Error::usage(
            "wrong-installer",
            Text::tr("The name of %1 does not tell its version, so it might be a downgrade.").arg(nativePath(file)),
            Text::tr("Give the file the name that it had at NVIDIA, which starts with the version."));
    if (name.driver < installed.version)
        throw Error::usage("driver-downgrade",
                           Text::tr("Driver %1 is older than the installed %2, and TorchSetup never downgrades.")
                               .arg(name.driver, installed.version),
                           another);
    if (!name.driver.isNull()) {
        Machine later = proposal.machine;
        later.driver = {Presence::Present, name.driver};
        Request request = proposal.request;
        request.nvidia = {};
        request.updateDriver = false;
        const Proposal replanned =
            propose(proposal.catalog, later, request, proposal.sources ? Reach::LiveIndexes : Reach::CatalogOnly, task);
        if (!replanned.plan.gpus.isEmpty() && replanned.plan.step("driver").action != Action::Keep)
            throw Error::usage("wrong-installer",
                               Text::tr("Driver %1 does not suit this card and build.").arg(name.driver), another);
        proposal.plan = replanned.plan;
        proposal.sources = replanned.sources;
        proposal.sourceProblem = replanned.sourceProblem;
    }
    if (!name.driver.isNull() && name.driver == installed.version && installed.problem.isEmpty())
        return setStep(proposal.plan, "driver", Action::Keep, Text::tr("Version %1 is installed.").arg(name.driver));
    setStep(proposal.plan, "driver", Action::Install,
            Text::tr("Your file %1 is run silently.").arg(QFileInfo(file).fileName()));
    addDownload(proposal, "driver", {});
}

class DriverStep : public Step {
public:
    QString id() const override { return "driver"; }

    bool check(const Run& run, const Task& /*task*/) const override {
        return run.proposal.plan.step("driver").action != Action::Install;
    }

    void apply(Run& run, const Task& task) const override {
        const QString file = gatherDriver(run.proposal, true, task).value(0).path;
        if (file.isEmpty())
            return;
        const InstallerOutcome outcome = runInstaller("driver", file, {"-s", "-noreboot", "-noeula"}, run, task);
        const bool asksForRestart = outcome.code == 1 || outcome.code == ExitRestart;
        if (outcome.code != 0 && !asksForRestart)
            throw outcome.failure;
        Machine& machine = run.proposal.machine;
        const QList<Device> cards = machine.gpus;
        probeGpus(machine, task);
        const bool running = machine.driver.problem.isEmpty() && !machine.driver.version.isNull() &&
                             machine.driver.version >= InstallerName::of(file).driver;
        run.pausedForRestart = asksForRestart || (!running && !cards.isEmpty());
    }
};

} // namespace

void planDriver(Proposal& proposal, bool here, const Task& task) {
    Plan& plan = proposal.plan;
    const Machine& machine = proposal.machine;
    if (!proposal.request.nvidia.driverInstaller.isEmpty())
        return planUsersDriver(proposal, here, task);
    const Version& below = plan.nvidia.driverBelow;
    if (plan.nvidia.leastDriver.isNull())
        return;
    if (machine.os == Os::Linux) {
        const QString command = driverCommand(*proposal.catalog, machine.osVersion, plan.nvidia.driverBranch);
        plan.nvidia.driverCommand = command;
        if (!command.isEmpty())
            setStep(plan, "driver", Action::Manual,
                    plan.step("driver").reason + Text::tr("The command is: %1").arg(command));
        return;
    }
    // Going back to an older branch means removing the present driver first, which is the user's to decide.
    const bool downgrade = !below.isNull() && machine.driver.version >= below;
    const bool unreadable = machine.driver.version.isNull() && machine.driver.presence != Presence::Absent;
    if (downgrade || unreadable || machine.isOldWindows() ||
        (proposal.request.offline && suppliedDriver(proposal).isEmpty()))
        return;
    const Text which =
        plan.nvidia.driverBranch == 0
            ? Text::tr("NVIDIA's newest driver (%1 or later) will be installed.").arg(plan.nvidia.leastDriver)
            : Text::tr("A driver of the R%1 series will be installed, the last that supports this card.")
                  .arg(QString::number(plan.nvidia.driverBranch));
    setStep(plan, "driver", Action::Install,
            plan.nvidia.whyDriver + which + Text::tr("The screen may flicker, and a restart may be needed."));
    addDownload(proposal, "driver", "driver");
}

QList<GatheredFile> gatherDriver(const Proposal& proposal, bool here, const Task& task) {
    for (const QString& file : {proposal.request.nvidia.driverInstaller, suppliedDriver(proposal)}) {
        if (!file.isEmpty())
            return {{"driver", file}};
    }
    try {
        const Supply driver = lookUpDriver(proposal, here && platform::hasBattery(), task);
        if (InstallerName::of(driver.fileName).driver > proposal.machine.driver.version)
            return {{"driver", obtain({driver}, proposal.request, task).first()}};
        task.warn(
            Text::tr("NVIDIA offers no newer driver than the installed %1.").arg(proposal.machine.driver.version));
    } catch (const Error& error) {
        task.warn(Text::tr("The driver could not be fetched.") + error.message +
                  Text::tr("Get it from %1, then run it or give TorchSetup the file.")
                      .arg(fact(*proposal.catalog, "pages")["driver"].toString()));
    }
    return {};
}

} // namespace ts::nvidia

std::unique_ptr<ts::Step> ts::driverStep() {
    return std::make_unique<nvidia::DriverStep>();
}
