#include "bundle/gather.h"

#include "bundle/pythons.h"
#include "fetch/cache.h"
#include "fetch/hasher.h"
#include "model/json.h"
#include "steps/nvidia/nvidia.h"
#include "steps/resolver.h"
#include "steps/tools.h"
#include "steps/wheel_stock.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts::bundle {
namespace {

/// The release that the wheels must allow: the machine's own where its file names one, else the one that it will get.
Version fullPython(const Proposal& proposal) {
    constexpr int lateRelease = 99;
    const Plan& plan = proposal.plan;
    if (plan.basePython && plan.basePython->version.size() > 2)
        return plan.basePython->version;
    const auto python = pythonFor(proposal);
    return python ? python->version : Version(plan.target.python.str() + '.' + QString::number(lateRelease));
}

QList<Wheel> resolveAll(const ResolveRequest& job, const Task& task) {
    QList<Wheel> wheels = resolve(job, task);
    QStringList tools{"pip"};
    if (!job.proposal.machine.isOldWindows() && job.foreignPython >= Version(3, 8))
        tools << "uv>=0.7";
    // Without them, the target's Python has a pip of its own.
    for (const QString& tool : tools) {
        if (const auto wheel = resolveTool(job, tool, task))
            wheels << *wheel;
    }
    return wheels;
}

QList<Item> gatherWheels(const Proposal& proposal, const Python& host, const Task& task) {
    const Sources& sources = *proposal.sources;
    ResolveRequest job{proposal, host, obtainUv(host, sources, task), proposal.plan.wheels};
    job.foreignPython = fullPython(proposal);
    WheelStock stock(sources, task);
    job.metadata = stock.readMetadata(job.wheels);
    QList<Wheel> wheels;
    withPipInReserve(job.uv, [&] { wheels = resolveAll(job, task); });
    for (const Wheel& wheel : wheels) {
        if (wheel.name.fit(proposal.plan.target) == 0)
            throw toolFailure({}, Text::tr("The index has no wheel of %1 for this system.").arg(wheel.name.package));
    }
    stock.fetch(wheels);
    QList<Item> items;
    for (const Wheel& wheel : wheels)
        items << itemFor(cache::pathFor(wheel), "wheels/" + wheel.name.fileName, "wheel", wheel.sha256, task);
    return items;
}

/// Gathers the files beside the wheels. One that the machine is known to need must be had; any other only warns.
class Extras {
public:
    Extras(const Proposal& proposal, const Task& task) : m_proposal(proposal), m_task(task) {}

    QList<Item> all() {
        const Plan& plan = m_proposal.plan;
        const Machine& machine = m_proposal.machine;
        attempt(stepTitle("python"), !plan.basePython, [&] { addPython(); });
        if (machine.os == Os::Windows)
            attempt(stepTitle("runtime"),
                    machine.vcRuntimePresence != Presence::Unknown && plan.step("runtime").action == Action::Install,
                    [&] { addRuntime(); });
        attempt(Text::tr("NVIDIA's software"), m_proposal.request.nvidia.full, [&] {
            for (const GatheredFile& file : gatherNvidiaFiles(m_proposal, m_task))
                add(file.path, file.role);
        });
        return m_items;
    }

private:
    void attempt(const Text& what, bool needed, const std::function<void()>& work) const {
        try {
            work();
        } catch (Error& error) {
            error.message = Text::tr("%1 could not be fetched for the bundle.").arg(what) + error.message;
            error.advice = error.advice + Text::tr("--wheels-only leaves out Python and all installers.");
            if (needed)
                throw;
            m_task.warn(error.message);
        }
    }

    void add(const QString& source, const QString& role, const QString& sha256 = {}) {
        static const QRegularExpression odd(R"(^\W|[^\w.+-])");
        const QString name = QFileInfo(source).fileName().replace(odd, "_");
        m_items << itemFor(source, "files/" + osId(m_proposal.machine.os) + '/' + name, role, sha256, m_task);
    }

    void addPython() {
        if (const auto python = pythonFor(m_proposal))
            add(obtain({python->supply}, m_proposal.request, m_task).first(), python->role, python->supply.sha256);
    }

    void addRuntime() {
        const Catalog& catalog = *m_proposal.catalog;
        Supply supply{"vc_redist.x64.exe"};
        for (const QString& url : m_proposal.machine.isOldWindows()
                                      ? json::strings(catalog.sections["oldWindowsRuntime"]["urls"])
                                      : catalog.vcRuntimeUrls)
            supply.links << Link{"Microsoft", QUrl(url), 4};
        // The address always gives the newest release, so a copy from long ago may be too old for this torch.
        constexpr int freshDays = 30;
        const QString cached = cache::pathFor(supply.fileName, {}, supply.links.value(0).url);
        if (QFileInfo(cached).lastModified().daysTo(QDateTime::currentDateTime()) > freshDays)
            QFile::remove(cached);
        add(obtain({supply}, m_proposal.request, m_task).first(), "runtime");
    }

    const Proposal& m_proposal;
    const Task& m_task;
    QList<Item> m_items;
};

BundleTarget targetOf(const QString& name, const Proposal& proposal) {
    const Plan& plan = proposal.plan;
    const Request& request = proposal.request;
    BundleTarget target{.name = name,
                        .machine = proposal.machine,
                        .build = plan.build,
                        .python = plan.target.python,
                        .pinned = !request.pin("torch").isEmpty() || !request.backend.isEmpty(),
                        .vcRuntime = plan.vcRuntime,
                        .nvidia = request.nvidia,
                        .cuda = plan.nvidia.cuda,
                        .toolkitArguments = toolkitInstallerArguments(proposal)};
    // A bundle is handed round, and these hold the names of the machine's users.
    target.machine.variables.clear();
    target.machine.cudaOnPath.clear();
    target.machine.disks.clear();
    for (Python& python : target.machine.pythons)
        python.path.clear();
    for (const CatalogBuild& build : proposal.catalog->builds) {
        if (build.os == plan.target.os && build.name() == plan.build.name() && !build.cuda().isNull()) {
            target.archs = build.archs;
            target.leastDriver = proposal.catalog->cudaRelease(build.cuda()).floor[build.os];
        }
    }
    return target;
}

/// What the user must still take to that machine.
void warnOfGaps(const Gathered& gathered, const Task& task) {
    const auto holds = [&](const QString& role) {
        return std::ranges::any_of(gathered.items, [&](const Item& item) { return item.file.role.startsWith(role); });
    };
    const Plan& plan = gathered.plan;
    for (const Text& warning : plan.warnings())
        task.warn(warning);
    if (!plan.basePython && !holds("python"))
        task.warn(Text::tr("The bundle holds no Python, so that PC needs a 64-bit Python %1 of its own.")
                      .arg(plan.target.python));
    if (const PlanStep& driver = plan.step("driver");
        (driver.action == Action::Install || driver.action == Action::Manual) && !holds("driver"))
        task.warn(Text::tr("The bundle holds no driver.") + driver.reason);
}

} // namespace

Item itemFor(const QString& source, const QString& path, const QString& role, const QString& sha256, const Task& task) {
    return {{path, role, QFileInfo(source).size(), sha256.isEmpty() ? hashFile(source, task) : sha256}, source};
}

Gathered gather(const std::shared_ptr<const Catalog>& catalog, const NamedMachine& machine, const Request& request,
                bool wheelsOnly, const Python& host, const Task& task) {
    const Proposal proposal = propose(catalog, machine.machine, request, Reach::LiveIndexes, task);
    if (proposal.sourceProblem)
        throw *proposal.sourceProblem;
    Gathered gathered{targetOf(machine.name, proposal), proposal.plan};
    // The small files first: a failure then comes before the long download.
    if (!wheelsOnly)
        gathered.items = Extras(proposal, task).all();
    gathered.items = gatherWheels(proposal, host, task) + gathered.items;
    warnOfGaps(gathered, task);
    return gathered;
}

} // namespace ts::bundle
