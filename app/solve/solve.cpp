#include "solve/solve.h"

#include "model/specifier.h"
#include "solve/attempt.h"

#include <list>

namespace ts {
namespace {

/// A package's demand has changed the choice of torch or Python, so the search begins again.
struct Reconsidered : std::exception {};

class Search {
public:
    Search(const PlanInput& input, const TorchPlanner& planTorch, Workbench& bench)
        : m_input(input), m_planTorch(planTorch), m_bench(bench) {
        bench.learn = [this](const QList<Demand>& demands) { learn(demands); };
        for (const Requirement& line : bench.project.requirements) {
            if (!line.isConstraint)
                require(line.name);
        }
        m_footings = footingsFor(m_input, bench.project, {});
    }

    Proposal run() {
        while (true) {
            try {
                return search();
            } catch (const Reconsidered&) {
                continue;
            }
        }
    }

private:
    /// Gives whether that is a companion which the planner would otherwise do without.
    bool require(const QString& package) {
        Request& request = m_input.request;
        if (!torchFamily().contains(package) || request.needs(package))
            return false;
        request.packages = (request.packages.isEmpty() ? QStringList{"torch", "torchvision"} : request.packages)
                           << package;
        return true;
    }

    void learn(const QList<Demand>& demands) {
        constexpr qsizetype mostDemands = 100;
        bool hasChanged = false;
        for (const Demand& demand : demands) {
            hasChanged |= require(demand.package);
            if (m_seen.contains(demand) || m_seen.size() > mostDemands)
                continue;
            m_seen << demand;
            const QList<Footing> next = footingsFor(m_input, m_bench.project, m_demands + QList{demand});
            const bool isMet =
                !next.isEmpty() && !m_footings.isEmpty() && next.first().cost.unmet <= m_footings.first().cost.unmet;
            if (next.isEmpty() || !(isMet || demand.isFirm))
                continue;
            const auto keyOf = [](const Footing& one) { return std::pair(one.python, one.choices.first().builds); };
            hasChanged |= mapped(tierOf(next), keyOf) != mapped(tierOf(m_footings), keyOf);
            m_demands << demand;
            m_footings = next;
        }
        if (hasChanged) {
            m_footings = footingsFor(m_input, m_bench.project, m_demands);
            throw Reconsidered();
        }
    }

    /// Those that are as good as the first.
    static QList<Footing> tierOf(const QList<Footing>& footings) {
        return filtered(footings, [&](const Footing& one) { return one.cost == footings.first().cost; });
    }

    Proposal planChoice(Request request, const TorchChoice& choice) const {
        request.requirements["torch"] =
            choice.builds.isEmpty() ? request.pin("torch").intersected(choice.releases) : choice.releases;
        Proposal proposal = m_planTorch(request);
        if (!choice.builds.isEmpty() && !choice.builds.contains(proposal.plan.build)) {
            request.backend = choice.builds.first().backend;
            proposal = m_planTorch(request);
        }
        if (proposal.plan.step("python").action == Action::Manual && !request.managerIsChosen &&
            request.pythonPath.isEmpty() && proposal.environment.kind == Environment::Kind::None &&
            !proposal.machine.isOldWindows()) {
            request.manager = "conda";
            proposal = m_planTorch(request);
        }
        return proposal;
    }

    /// The first of its choices that the sources have, or else the first of all.
    Proposal planFooting(const Footing& footing) const {
        Request request = m_input.request;
        request.acceptsBroken = footing.acceptsBroken;
        if (request.pythonPath.isEmpty())
            request.python = request.python.intersected(VersionSpec(footing.python.str()));
        std::optional<Proposal> first;
        std::optional<Error> refusal;
        for (const TorchChoice& choice : footing.choices) {
            try {
                Proposal proposal = planChoice(request, choice);
                if (!proposal.obstacle)
                    return proposal;
                first = first.value_or(proposal);
            } catch (const Error& error) {
                refusal = refusal.value_or(error);
            }
            if (first && footing.cost.distance > 0 && isTorchIndexDown())
                break;
        }
        if (!first)
            throw Error(*refusal);
        return *first;
    }

    bool isTorchIndexDown() const { return m_bench.sources == nullptr || m_bench.sources->listing().torchIndexDown; }

    /// An attempt whose files cannot be had counts for less, unless that is so for all.
    static std::tuple<bool, int, qsizetype> costOf(const Attempt& attempt) {
        return {attempt.proposal().obstacle.has_value(), attempt.moves(), attempt.releasesSkipped()};
    }

    Proposal search() {
        if (m_footings.isEmpty()) // the planner refuses the user's own choices, or knows better from an index
            return finish(Attempt(m_bench, m_planTorch(m_input.request)));
        std::list<Attempt> attempts;
        std::optional<Error> failure;
        const auto tolerating = [&](const std::function<void()>& work) {
            try {
                work();
            } catch (const Error& error) {
                if (error.exitCode != ExitUsage && error.code != "unresolvable" && error.code != "no-source")
                    throw;
                failure = failure.value_or(error);
            }
        };
        for (const Footing& footing : tierOf(m_footings)) {
            bool isPerfect = false;
            tolerating([&] {
                Attempt attempt(m_bench, planFooting(footing));
                const bool canBeHad = !attempt.proposal().obstacle || isTorchIndexDown();
                const bool isFirst = attempts.empty() && canBeHad;
                isPerfect = isFirst && attempt.tryAsWritten() && attempt.moves() == 0;
                if (!isPerfect)
                    attempt.screen();
                attempts.push_back(attempt);
            });
            if (isPerfect)
                return attempts.back().result();
        }
        attempts.sort([](const Attempt& a, const Attempt& b) { return costOf(a) < costOf(b); });
        const Attempt* best = nullptr;
        for (Attempt& attempt : attempts) {
            if (best != nullptr && costOf(attempt) >= costOf(*best))
                break;
            // Lines that contradict each other are not got round by another Python's missing wheels.
            if (failure && failure->code == "conflict" && attempt.moves() > attempts.front().moves())
                break;
            if (best != nullptr && !attempt.mayDoBetterThan(*best))
                continue;
            tolerating([&] {
                attempt.solve();
                best = best == nullptr || costOf(attempt) < costOf(*best) ? &attempt : best;
            });
        }
        if (best == nullptr || (failure && failure->code == "conflict" && best->moves() > attempts.front().moves()))
            throw Error(*failure);
        return best->result();
    }

    static Proposal finish(Attempt attempt) {
        attempt.solve();
        return attempt.result();
    }

    PlanInput m_input;
    const TorchPlanner& m_planTorch;
    Workbench& m_bench;
    QList<Footing> m_footings;
    QList<Demand> m_demands;
    QList<Demand> m_seen;
};

} // namespace

Proposal solveProject(const PlanInput& input, const Project& project, const TorchPlanner& planTorch,
                      const Sources* sources, const std::optional<Python>& host, const Task& task) {
    Workbench bench{project, input.catalog, input.request, sources, task};
    if (sources != nullptr && host) {
        bench.tool.emplace(*host, task).obtainUv(input.catalog, *sources, input.request.offline, task);
        const Project none;
        const Project& trusted = bench.awaitsConsent() ? none : project;
        bench.releases.emplace(*sources, Target{input.machine.os, {}, input.catalog.glibcOf(input.machine)},
                               trusted.indexes, trusted.findLinks);
    }
    return Search(input, planTorch, bench).run();
}

} // namespace ts
