#include "wizard/home/home_model.h"

namespace ts::wizard {

HomeModel::HomeModel(State& state) : QObject(&state), m_state(state) {
    setObjectName("homeModel");
    connect(&state, &State::machineMayHaveChanged, this, [this] { reload(); });
    connect(&state, &State::installed, this, [this] { select(m_state.request().envDir); });
}

HomeModel& HomeModel::of(State& state) {
    auto* model = dynamic_cast<HomeModel*>(state.findChild<QObject*>("homeModel", Qt::FindDirectChildrenOnly));
    return model != nullptr ? *model : *new HomeModel(state); // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks)
}

const ListedEnvironment* HomeModel::selected() const {
    const ListedEnvironment* chosen = findBy(m_environments, m_selected, &ListedEnvironment::folder);
    return chosen != nullptr || m_environments.isEmpty() ? chosen : &m_environments.first();
}

void HomeModel::select(const QString& folder) {
    if (isBusy())
        return;
    m_selected = folder;
    clearOutcome();
    emit m_state.changed();
}

void HomeModel::clearOutcome() {
    m_progress = {};
    m_outcome = {};
    m_warnings.clear();
    m_error.reset();
}

void HomeModel::show(QList<ListedEnvironment> environments) {
    for (ListedEnvironment& env : environments) {
        if (const ListedEnvironment* before = findBy(m_environments, env.folder, &ListedEnvironment::folder);
            before != nullptr && env.bytes < 0)
            env.bytes = before->bytes;
    }
    m_environments = environments;
    emit m_state.changed();
}

void HomeModel::reload() {
    const auto work = [this](const Task& task, const Worker::Post& post) {
        QList<ListedEnvironment> list = listKnownEnvironments();
        // On a first visit nobody sees the list, so the disk is not searched.
        if (!list.isEmpty())
            list << listOtherEnvironments(list);
        post([this, list] { show(list); });
        for (qsizetype i = 0; i < list.size(); ++i) {
            task.throwIfCancelled();
            list[i].measure();
            post([this, list] { show(list); });
        }
    };
    m_loader.start(work, [this](const std::optional<Error>&) { emit m_state.changed(); });
}

void HomeModel::start(const std::function<Text(const Task&)>& work) {
    clearOutcome();
    const auto showProgress = [this](const Progress& progress) {
        m_progress = progress;
        emit m_state.changed();
    };
    const Worker::Work watched = Worker::watched(
        [this, work](const Task& task, const Worker::Post& post) {
            post([this, outcome = work(task)] { m_outcome = outcome; });
        },
        showProgress, [this](const Text& warning) { m_warnings << warning; });
    m_worker.start(watched, [this](const std::optional<Error>& error) {
        m_error = error;
        reload();
        emit m_state.changed();
    });
    emit m_state.changed();
}

void HomeModel::verify() {
    start([folder = selected()->folder, catalog = m_state.sharedCatalog()](const Task& task) {
        const Verification result = engine::verify(folder, *catalog, task);
        if (!result.ok)
            throw Error("verification-failed", result.summary,
                        Text::tr("Press Repair, and the doctor looks for the cause."), result.details);
        for (const Text& note : result.notes)
            task.warn(note);
        return result.summary;
    });
}

void HomeModel::exportTo(const QString& file) {
    start(
        [file, request = m_state.requestFor(selected()->folder), catalog = m_state.sharedCatalog()](const Task& task) {
            const Exported exported = exportLock(request, file, /*mayReplace=*/true, *catalog, task);
            return Text::tr("%1 is written, with %2 packages.").arg(nativePath(file), exported.packages) +
                   Text::tr("To set them up again, here or on another PC, choose that file under “Set up a project”.");
        });
}

} // namespace ts::wizard
