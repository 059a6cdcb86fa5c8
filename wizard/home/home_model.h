#pragma once

#include "wizard/state.h"

namespace ts::wizard {

/// The user's environments. It is a child of State, so it outlives the pages, and it has State say `changed`.
class HomeModel : public QObject {
public:
    static HomeModel& of(State& state);

    const QList<ListedEnvironment>& environments() const { return m_environments; }
    /// Whether TorchSetup has made or changed any, so that this is not the first visit.
    bool hasKnown() const { return containsBy(m_environments, true, &ListedEnvironment::isKnown); }
    /// Null while the list is empty.
    const ListedEnvironment* selected() const;
    void select(const QString& folder);

    /// An earlier size stands until the new one is known.
    void show(QList<ListedEnvironment> environments);
    /// Lists them off the window's thread, and then measures each.
    void reload();
    bool isLoading() const { return m_loader.isBusy(); }

    // Work on the selected environment that changes nothing in it.
    void verify();
    void exportTo(const QString& file);
    bool isBusy() const { return m_worker.isBusy(); }
    const Progress& progress() const { return m_progress; }
    const Text& outcome() const { return m_outcome; }
    const QList<Text>& warnings() const { return m_warnings; }
    const std::optional<Error>& error() const { return m_error; }

private:
    explicit HomeModel(State& state);
    void start(const std::function<Text(const Task&)>& work);
    void clearOutcome();

    State& m_state;
    QList<ListedEnvironment> m_environments;
    QString m_selected;
    Progress m_progress;
    Text m_outcome;
    QList<Text> m_warnings;
    std::optional<Error> m_error;
    Worker m_loader;
    Worker m_worker;
};

} // namespace ts::wizard
