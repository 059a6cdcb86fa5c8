// Gathers what the planner needs, and completes its plan with what the environment and the system add.
#include "bundle/use.h"
#include "engine/build_planner.h"
#include "engine/disk_estimate.h"
#include "engine/engine.h"
#include "env/guard.h"
#include "env/intent.h"
#include "env/target.h"
#include "fetch/cache.h"
#include "plan/catalog_age.h"
#include "probe/probe.h"
#include "project/requirements.h"
#include "resolve/wheels.h"
#include "solve/solve.h"
#include "support/home.h"
#include "support/share.h"
#include "system/system.h"
#include "tools/conda.h"
#include "tools/python.h"

#include <QDir>
#include <QFileInfo>

namespace ts::engine {
namespace {

void addNamedPython(PlanInput& input, const Task& task) {
    QString& path = input.request.pythonPath;
    if (QFileInfo(path).isDir())
        path = platform::pythonIn(path);
    const Text advice = Text::tr("Name another Python, or leave the choice to TorchSetup.");
    if (!QFileInfo(path).isFile())
        throw Error::usage("bad-python", Text::tr("There is no Python at %1.").arg(nativePath(path)), advice);
    QList<Python>& pythons = input.machine.pythons;
    if (!containsBy(pythons, path, &Python::path))
        pythons.prepend(inspectPython(path, task));
    if (const Python* python = findBy(pythons, path, &Python::path); !python->problem.isEmpty())
        throw unusable(*python, advice).asUsage();
}

/// Says what changes in an environment that holds packages already.
void addChanges(Proposal& proposal, const Task& task) {
    Plan& plan = proposal.plan;
    PackageChanges changes = foreseeChanges(proposal, task);
    if (const QString file = closedPathFile(proposal.environment.folder); !file.isEmpty())
        changes.lines << Text::tr("%1 gains the line “import site”, without which this Python sees no packages.")
                             .arg(QFileInfo(file).fileName());
    if (!proposal.environment.isReused || (changes.lines.isEmpty() && plan.installed))
        return;
    if (std::exchange(plan.installed, false))
        plan.wheels.clear();
    if (!changes.replacesTorch)
        plan.summary = Text::tr("Keep PyTorch %1, and put the packages around it right.").arg(plan.build.name());
    plan.setStep("torch", Action::Install,
                 plan.step("torch").reason +
                     Text::tr("Your other packages stay, and if this fails the earlier ones are put back."));
    for (const Text& line : changes.lines)
        plan.warn(line);
    proposal.announced = changes.packages;
    if (const auto busy = whyBusy(proposal.environment.folder, proposal.announced))
        proposal.obstacle = busy;
}

/// On Windows micromamba needs the Visual C++ runtime. Where that is lacking, its step goes before Python's.
void addMicromamba(Proposal& proposal) {
    Plan& plan = proposal.plan;
    plan.inform(Text::tr("This PC has no conda, so micromamba, a small program that does the same, is fetched."));
    const Version needed(proposal.catalog->sections["micromamba"][osId(proposal.machine.os)]["vcRuntime"].toString());
    if (proposal.machine.os != Os::Windows || proposal.machine.vcRuntime >= needed)
        return;
    plan.condaRuntime = needed;
    plan.setStep("runtime", Action::Install,
                 conda::runtimeNeed(needed) + Text::tr("Windows will ask for permission to install it."));
    std::iter_swap(std::ranges::find(plan.steps, "python", &PlanStep::id),
                   std::ranges::find(plan.steps, "runtime", &PlanStep::id));
}

void announceGuard(Proposal& proposal) {
    Plan& plan = proposal.plan;
    const Text notice = guardNotice(proposal.environment);
    if (!notice.isEmpty() && (!plan.installed || (plan.project && plan.installs("packages"))))
        plan.inform(notice);
}

Proposal planRequest(std::shared_ptr<const Catalog> catalog, const Machine& machine, const Request& request,
                     Reach reach, const Task& task) {
    const bool here = !request.envDir.isEmpty();
    PlanInput input{withUsersDriver(machine, request, here), request, *catalog};

    input.request.updateDriver &= request.nvidia.driverInstaller.isEmpty();
    Sources::checkMirror(*catalog, request.mirror);
    if (!request.pythonPath.isEmpty())
        addNamedPython(input, task);
    if (const QString& root = request.nvidia.cudaRoot; here && !root.isEmpty() &&
                                                       !containsBy(machine.toolkits, root, &Toolkit::path) &&
                                                       !toolkitVersion(root).isNull())
        input.machine.toolkits << Toolkit{root, toolkitVersion(root)};
    const QStringList fingerprint = fingerprintOf(request.envDir);
    if (!request.requirementsFile.isEmpty()) {
        // The file's markers are judged for the environment's Python, and its pins then bear on the environment.
        PlanInput bare = input;
        readTarget(bare, task);
        input.request =
            withRequirements(input.request, request.requirementsFile, input.machine,
                             machine.isOldWindows() ? catalog->oldWindows.newestPython : catalog->preferredPython,
                             bare.environment.python.version);
    }
    readTarget(input, task);
    followIntent(input);

    BuildPlanner planner({std::move(catalog), input.machine, request, input.request, input.environment, fingerprint},
                         input, reach, task);
    Proposal proposal = input.request.project.isGiven() && !request.project.bundled ? planner.planProject()
                                                                                    : planner.planTorch(input.request);
    proposal.machine.driver = machine.driver;
    if (request.project.bundled)
        proposal.plan.project = bundledProject(proposal);
    addChanges(proposal, task);
    explainIntent(proposal);
    if (reach == Reach::LiveIndexes && !proposal.plan.installed && !proposal.sources && !lacksChannel(proposal.request))
        proposal.sources = planner.sources();
    if (lacksConda(proposal.request) && !proposal.plan.installed &&
        (!proposal.plan.basePython || !proposal.request.condaChannel.isEmpty()))
        addMicromamba(proposal);
    if (proposal.plan.project) {
        if (here && reach == Reach::LiveIndexes && !request.offline)
            learnSizes(proposal.plan.project->wheels, task);
        announceProject(proposal);
        if (const auto busy = here && proposal.plan.installs("packages") && !proposal.announced.isEmpty()
                                  ? whyBusy(request.envDir, proposal.announced)
                                  : std::nullopt)
            proposal.obstacle = busy;
    }
    planSystem(proposal, here, task);
    announceGuard(proposal);
    if (here && journal::wasInterrupted(request.envDir))
        proposal.plan.notes << Note{
            Note::Level::Warning,
            Text::tr("An earlier run in this folder was interrupted. Its changes are taken back first."), "recovery"};
    if (!machine.longPaths && request.envDir.size() > platform::longestEnvPath)
        proposal.plan.warn(Text::tr(
            "The folder's path is long, and Windows may fail on PyTorch's deepest files. A shorter one is safer."));
    return proposal;
}

} // namespace

Proposal plan(std::shared_ptr<const Catalog> catalog, const Machine& machine, const Request& request, Reach reach,
              const Task& task) {
    Proposal proposal = request.bundle.isEmpty() ? planRequest(std::move(catalog), machine, request, reach, task)
                                                 : bundle::proposeFrom(catalog, machine, request, planRequest, task);
    proposal.asked = request;
    estimateDisk(proposal);
    // The catalog's age does not matter to a build that a bundle brings, or to one that stays as it is.
    if (request.bundle.isEmpty() && (!proposal.plan.installed || request.seeksNewer()))
        warnOfOldCatalog(proposal.plan, *proposal.catalog, QDate::currentDate());
    return proposal;
}

void checkFolder(const Request& request) {
    if (request.runs("python") || request.needsIndexes() || request.runs("verify") || request.runs("compiler"))
        checkTarget(request);
}

void checkFeasible(const Proposal& proposal) {
    const Plan& plan = proposal.plan;
    const Request& request = proposal.request;
    auto needs = checkSystemSteps(proposal);
    checkFolder(request);
    if ((request.runs("torch") || (plan.project && request.runs("packages"))) && proposal.obstacle &&
        !proposal.needsPipToAsk())
        throw *proposal.obstacle;
    if ((request.runs("python") || request.runs("torch")) && plan.step("python").action == Action::Manual)
        throw Error("python-needed", Text::tr("No suitable Python is installed."), plan.step("python").reason);
    if (request.runs("torch")) {
        // An estimate, before the first byte; the exact sizes are checked again once they are known. Where
        // an earlier run has left files, only they can tell how much is still needed.
        const LockedFile torch = plan.wheels.isEmpty() ? LockedFile() : LockedFile::of(plan.wheels.first());
        const bool isInStore = !plan.wheels.isEmpty() && store::has(torch);
        const bool resumes = isInStore || (!plan.wheels.isEmpty() && QFileInfo(cache::pathFor(torch)).dir().exists());
        needs.append({home::cache(), resumes ? 0 : plan.downloadBytes});
        needs.append({home::root(), plan.basePython ? 0 : unpackedSize(proposal.catalog->sizes["python"])});
        if (proposal.environment.packages.isEmpty() && !(isInStore && canShareFiles(home::cache(), request.envDir)))
            needs.append({request.envDir, unpackedSize(plan.downloadBytes - plan.nvidia.downloadBytes)});
    }
    checkSpace(needs, diskOf);
}

} // namespace ts::engine
