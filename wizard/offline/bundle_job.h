#pragma once

#include "wizard/state.h"

namespace ts::wizard {

/// The bundle that is being described or made. It is a child of the State, since pages do not outlive a change of
/// language, and it tells of its changes by the State's signals.
class BundleJob : public QObject {
    Q_OBJECT

public:
    static BundleJob& of(State& state);

    const bundle::Order& order() const { return m_order; }
    /// What the catalog plans for each machine, or why it has no plan.
    const QList<std::pair<bool, Text>>& forecasts() const { return m_forecasts; }
    bool isBusy() const { return m_worker.isBusy(); }
    const Progress& progress() const { return m_progress; }
    const QList<Text>& warnings() const { return m_warnings; }
    const std::optional<Error>& error() const { return m_error; }
    const std::optional<bundle::Made>& result() const { return m_result; }

    /// An Error that `change` throws is shown, and the request stays as it was.
    void edit(const std::function<void(bundle::Order&)>& change);
    void start();
    void cancel() { m_worker.cancel(); }

signals:
    void progressed();

private:
    explicit BundleJob(State& state);
    Plan forecastProject(const Machine& machine) const;

    State& m_state;
    bundle::Order m_order;
    QList<std::pair<bool, Text>> m_forecasts;
    Progress m_progress;
    QList<Text> m_warnings;
    std::optional<Error> m_error;
    std::optional<bundle::Made> m_result;
    Worker m_worker;
};

} // namespace ts::wizard
