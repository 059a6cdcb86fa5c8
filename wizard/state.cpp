#include "wizard/state.h"

#include "bundle/use.h"
#include "fetch/cache.h"
#include "fetch/wheel_metadata.h"
#include "probe/probe.h"
#include "steps/report.h"
#include "steps/runner.h"
#include "support/home.h"
#include "support/log.h"

namespace ts::wizard {

State::State(std::shared_ptr<const Catalog> catalog, Request request)
    : m_catalog(std::move(catalog)), m_request(std::move(request)) {}

void State::scan() {
    replan(true);
    if (!isTendingCache())
        tendCache([](const Task&) {});
}

void State::choose(const std::function<void(Request&)>& change) {
    if (isInstalling())
        return;
    change(m_request);
    replan(false);
}

void State::useBundle(const QString& path) {
    choose([&](Request& request) { request = bundle::startingRequest(request, path); });
}

void State::replan(bool probe) {
    if (isInstalling())
        return;
    m_machineIsStale |= probe;
    m_obstacle.reset();
    m_installError.reset();
    m_result.reset();
    const auto work = [this, catalog = m_catalog, request = m_request,
                       known = m_machineIsStale ? std::nullopt : m_machine](const Task& task,
                                                                            const Worker::Post& post) {
        const Machine machine = known ? *known : probeMachine(*catalog, task);
        post([this, machine] {
            m_machine = machine;
            m_machineIsStale = false;
            m_proposal.reset();
        });
        // The catalog's plan is shown at once, and the live indexes then have the last word.
        const auto show = [&](const Proposal& proposal) {
            post([this, proposal] {
                m_proposal = proposal;
                emit changed();
            });
        };
        try {
            if (request.bundle.isEmpty())
                show(propose(catalog, machine, request, Reach::CatalogOnly, task));
        } catch (const Error& error) {
            log::info("The catalog has no plan: " + error.message.english());
        }
        const Proposal proposal = request.bundle.isEmpty()
                                      ? propose(catalog, machine, request, Reach::LiveIndexes, task)
                                      : bundle::proposeFrom(catalog, machine, request, task);
        show(proposal);
        checkFeasible(proposal, allSteps());
    };
    m_planner.start(work, [this](const std::optional<Error>& error) {
        m_obstacle = error;
        measure();
        emit changed();
    });
    emit changed();
}

void State::measure() {
    m_speeds.clear();
    if (!m_proposal || m_proposal->plan.wheels.isEmpty() || m_proposal->request.offline)
        return;
    m_measurer.start(
        [this, wheel = m_proposal->plan.wheels.first()](const Task& task, const Worker::Post& post) {
            post([this, speeds = measureLinks(wheel, task)] { m_speeds = speeds; });
        },
        [this](const std::optional<Error>&) { emit changed(); });
}

void State::install() {
    if (!m_proposal || !canInstall())
        return;
    m_measurer.cancel();
    const bool isRetry = m_installError || m_result;
    m_installError.reset();
    m_result.reset();
    m_warnings.clear();
    m_warnedSteps.clear();
    m_progress = {};
    const auto work = [this, isRetry, planned = *m_proposal, catalog = m_catalog,
                       request = m_request](Task task, const Worker::Post& post) {
        task.onProgress = [this, post](const Progress& progress) {
            post([this, progress] {
                m_progress = progress;
                emit progressed();
            });
        };
        task.onWarning = [this, post](const Text& warning) {
            post([this, warning] {
                m_warnings << warning;
                m_warnedSteps << m_progress.step;
                emit changed();
            });
        };
        const auto lock = home::lock();
        log::beginRun();
        try {
            Proposal proposal = planned;
            const bool fromBundle = !request.bundle.isEmpty();
            if (fromBundle) // the stick may have been pulled since
                proposal = bundle::proposeFrom(catalog, planned.machine, request, task);
            else if (isRetry)
                ts::replan(proposal, task);
            checkFeasible(proposal, allSteps());
            post([this, run = (fromBundle ? bundle::installFrom : ts::install)(proposal, allSteps(), task)] {
                m_result = run;
                m_proposal = run.proposal;
            });
        } catch (const Error& error) {
            recordFailure(error);
            throw;
        }
    };
    m_installer.start(work, [this](const std::optional<Error>& error) {
        m_installError = error;
        tendCache([](const Task&) {});
        if (!error)
            emit installed();
    });
    emit changed();
}

void State::tendCache(const std::function<void(const Task&)>& change) {
    const auto work = [this, change](Task task, const Worker::Post& post) {
        const auto show = [this, post](const Text& status) {
            post([this, status] {
                m_cacheStatus = status;
                emit changed();
            });
        };
        task.onProgress = [show](const Progress& progress) {
            show(Text::tr("%1: %2").arg(progress.status, progress.measure()));
        };
        change(task);
        show(
            Text::tr("The download cache holds %1, in %2.").arg(formatBytes(cache::size()), nativePath(home::cache())));
    };
    m_cacheKeeper.start(work, [this](const std::optional<Error>& error) {
        if (error)
            m_cacheStatus = error->message + error->advice;
        if (m_obstacle && m_obstacle->code == "disk-full")
            replan(false);
        emit changed();
    });
    emit changed();
}

void State::exportLog(const QString& path) {
    QMap<QString, QJsonObject> current;
    if (m_machine)
        current["machine"] = m_machine->toJson();
    if (m_proposal)
        current["plan"] = m_proposal->plan.toJson();
    if (const auto& error = m_installError ? m_installError : m_obstacle)
        current["error"] = error->toJson();
    const auto work = [this, path, current](const Task&, const Worker::Post& post) {
        post([this, path, summary = exportReport(path, current, /*mayReplace=*/true)] {
            emit exported(Text::tr("The log is saved as %1.").arg(nativePath(path)), summary);
        });
    };
    m_exporter.start(work, [this](const std::optional<Error>& error) {
        if (error)
            emit exported(error->message + error->advice, {});
    });
}

} // namespace ts::wizard
