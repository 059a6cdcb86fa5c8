#include "steps/proposal.h"

#include "platform/platform.h"
#include "probe/pythons.h"
#include "project/requirements.h"
#include "steps/conda/listing.h"
#include "steps/conda/program.h"
#include "steps/existing.h"
#include "steps/nvidia/nvidia.h"
#include "steps/refit.h"

#include <QFileInfo>

namespace ts {
namespace {

void addNamedPython(PlanInput& input, const Task& task) {
    QString& path = input.request.pythonPath;
    if (QFileInfo(path).isDir())
        path = platform::pythonIn(path);
    const Text advice = Text::tr("Name another Python, or leave the choice to TorchSetup.");
    if (!QFileInfo(path).isFile())
        throw Error::usage("bad-python", Text::tr("There is no Python at %1.").arg(nativePath(path)), advice);
    QList<Python>& pythons = input.machine.pythons;
    const auto known = std::ranges::find(pythons, path, &Python::path);
    const Python python = known != pythons.end() ? *known : inspectPython(path, task);
    if (!python.problem.isEmpty())
        throw Error::usage("bad-python",
                           Text::tr("The Python at %1 cannot be used.").arg(nativePath(path)) + python.problemText(),
                           advice);
    if (known == pythons.end())
        pythons.prepend(python);
}

/// Of a pip that runs here, even when the plan is for another machine.
QString defaultIndex(const Machine& machine, const Task& task) {
    const auto knows = [](const Python& python) { return !python.defaultIndex.isEmpty(); };
    const bool probedHere = std::ranges::any_of(machine.pythons, knows);
    const QList<Python> pythons = probedHere ? machine.pythons : findPythons(task);
    const auto python = std::ranges::find_if(pythons, knows);
    return python == pythons.end() ? QString() : python->defaultIndex;
}

/// Lists one variant after another until the plan's own variant has been seen.
Plan planLive(PlanInput input, Sources& sources, const Task& task) {
    task.status(Text::tr("Asking the sources which builds they have"));
    input.task = task;
    sources.listGeneral(task);
    QString folder = input.request.backend.tag();
    while (true) {
        if (!folder.isEmpty() && !sources.listing().covers(folder))
            sources.listVariant(folder, task);
        input.listing = sources.listing();
        Plan plan = makePlan(input);
        if (input.listing.covers(plan.indexFolder))
            return plan;
        folder = plan.indexFolder;
    }
}

Error withCause(Error error, const Sources& sources) {
    if (const auto& cause = sources.problem()) {
        const bool isLogin = cause->code == "login-page";
        if (isLogin && (sources.listing().wheels.isEmpty() || sources.listing().torchIndexDown))
            return *cause;
        error.message = error.message + cause->message;
        error.details = cause->details;
        if (isLogin || cause->code.startsWith("tls") || cause->code.startsWith("proxy"))
            error.advice = cause->advice;
    }
    return error;
}

/// Where the sources fail, the catalog's plan stays, if it had one.
void askSources(Proposal& proposal, PlanInput input, Sources& sources, bool catalogRefused, const Task& task) {
    try {
        if (input.request.condaChannel.isEmpty()) {
            proposal.plan = planLive(input, sources, task);
        } else {
            input.listing = conda::listChannel(input, task);
            proposal.plan = makePlan(input);
        }
    } catch (const Error& error) {
        if (catalogRefused && error.code != "no-source")
            throw;
        const Error problem = withCause(error, sources);
        if (catalogRefused)
            throw Error(problem);
        proposal.sourceProblem = problem;
        proposal.plan.notes.prepend(
            {Note::Level::Warning, problem.message + Text::tr("This plan comes from the built-in catalog.")});
    }
}

} // namespace

Proposal propose(std::shared_ptr<const Catalog> catalog, const Machine& machine, const Request& request, Reach reach,
                 const Task& task) {
    PlanInput input{machine,
                    request.requirementsFile.isEmpty()
                        ? request
                        : withRequirements(request, request.requirementsFile, machine, catalog->preferredPython),
                    *catalog};
    Sources::checkMirror(*catalog, request.mirror);
    if (!input.request.pythonPath.isEmpty())
        addNamedPython(input, task);
    if (!request.envDir.isEmpty())
        addEnvironment(input, task);

    Proposal proposal{std::move(catalog), input.machine, input.request};
    proposal.existing = input.installed;
    std::optional<Error> refusal;
    try {
        proposal.plan = makePlan(input);
    } catch (const Error& error) {
        // An index may have a build, or a Python for it, that the catalog does not know.
        if (reach == Reach::CatalogOnly || (error.code != "no-such-build" && error.code != "impossible-build"))
            throw;
        refusal = error;
    }
    const auto makeSources = [&] {
        const QString index = request.indexUrl.isEmpty() ? defaultIndex(input.machine, task) : QString();
        auto sources = std::make_shared<Sources>(input.catalog, input.request, index);
        proposal.sources = sources;
        return sources;
    };
    // Without a program to ask a channel, the catalog's plan stands until micromamba has been fetched.
    const bool lacksConda = input.request.usesConda() && !request.offline && conda::programAtHand().isEmpty();
    if (lacksConda && !input.request.condaChannel.isEmpty()) {
        if (refusal)
            throw Error(*refusal);
        reach = Reach::CatalogOnly;
    }
    if (reach == Reach::LiveIndexes && !proposal.plan.installed)
        askSources(proposal, input, *makeSources(), refusal.has_value(), task);
    if (proposal.existing) {
        announceRefit(proposal, task);
        if (reach == Reach::LiveIndexes && !proposal.plan.installed && !proposal.sources)
            makeSources()->listGeneral(task);
        if (const auto busy = proposal.plan.installed ? std::nullopt : whyBusy(request.envDir, proposal.announced))
            proposal.sourceProblem = busy;
    }
    if (lacksConda && !proposal.plan.installed &&
        (!proposal.plan.basePython || !input.request.condaChannel.isEmpty())) {
        proposal.plan.inform(
            Text::tr("This PC has no conda, so micromamba, a small program that does the same, is fetched."));
        conda::planRuntime(proposal);
    }
    planNvidia(proposal, !request.envDir.isEmpty(), task);
    if (!machine.longPaths && request.envDir.size() > platform::longestEnvPath)
        proposal.plan.warn(Text::tr(
            "The folder's path is long, and Windows may fail on PyTorch's deepest files. A shorter one is safer."));
    return proposal;
}

void replan(Proposal& proposal, const Task& task) {
    const Plan before = proposal.plan;
    proposal = propose(proposal.catalog, proposal.machine, proposal.request, Reach::LiveIndexes, task);
    if (proposal.sourceProblem && !proposal.needsPipToAsk())
        throw *proposal.sourceProblem;
    if (proposal.plan.build.name() != before.build.name())
        task.warn(Text::tr("The plan has changed.") + proposal.plan.summary);
    for (const Text& warning : proposal.plan.warnings()) {
        if (!before.warnings().contains(warning))
            task.warn(warning);
    }
}

} // namespace ts
