#include "wizard/offline/bundle_job.h"

#include <QDir>

namespace ts::wizard {

BundleJob& BundleJob::of(State& state) {
    auto* job = state.findChild<BundleJob*>();
    return *(job != nullptr ? job : new BundleJob(state));
}

BundleJob::BundleJob(State& state)
    : QObject(&state), m_state(state), m_order{.request = state.request(),
                                               .out = QDir::home().filePath("torch-bundle"),
                                               .running = bundle::Program::Wizard} {
    // These are about this PC.
    m_order.request.pythonPath.clear();
    m_order.request.manager = "venv";
    m_order.request.condaChannel.clear();
}

void BundleJob::edit(const std::function<void(bundle::Order&)>& change) {
    if (isBusy())
        return;
    m_error.reset();
    m_result.reset();
    m_warnings.clear();
    try {
        bundle::Order changed = m_order;
        changed.request.project = m_state.request().project;
        change(changed);
        m_order = changed;
    } catch (const Error& error) {
        m_error = error;
    }
    m_forecasts.clear();
    for (const bundle::NamedMachine& named : m_order.machines) {
        try {
            const Plan plan = m_order.request.project.isGiven()
                                  ? forecastProject(named.machine)
                                  : makePlan({named.machine, m_order.request, m_state.catalog()});
            m_forecasts.emplace_back(true, Text::tr("PyTorch %1 on Python %2, for %3: about %4")
                                               .arg(plan.build.name(), plan.target.python, named.machine.systemName(),
                                                    formatBytes(plan.downloadBytes)));
        } catch (const Error& error) {
            m_forecasts.emplace_back(false, error.message + error.advice);
        }
    }
    emit m_state.changed();
}

Plan BundleJob::forecastProject(const Machine& machine) const {
    Request request = m_order.request;
    request.envDir.clear();
    request.bundle.clear();
    request.managerIsChosen = true;
    return engine::plan(m_state.sharedCatalog(), machine, request, Reach::CatalogOnly, {}).plan;
}

void BundleJob::start() {
    m_error.reset();
    m_warnings.clear();
    m_progress = {.status = Text::tr("Asking the sources which builds they have")};
    bundle::Order order = m_order;
    order.request.mirror = m_state.request().mirror;
    order.request.project = m_state.request().project;
    order.consent = [isTrusted = order.request.project.isTrusted](const QList<Text>& lines) {
        if (!isTrusted)
            throw Error::usage("needs-confirmation", std::accumulate(lines.begin() + 1, lines.end(), lines.first()),
                               Text::tr("To agree, tick the box below, and make the bundle again."));
    };
    const auto work = [this, order, catalog = m_state.sharedCatalog()](Task task, const Worker::Post& post) {
        task.onProgress = [this, post](const Progress& progress) {
            post([this, progress] {
                m_progress = progress;
                emit progressed();
            });
        };
        task.onWarning = [this, post](const Text& warning) { post([this, warning] { m_warnings << warning; }); };
        engine::exclusively(
            [&] { post([this, made = engine::makeBundle(catalog, order, task)] { m_result = made; }); });
    };
    m_worker.start(work, [this](const std::optional<Error>& error) {
        m_error = error;
        emit m_state.changed();
    });
    emit m_state.changed();
}

} // namespace ts::wizard
