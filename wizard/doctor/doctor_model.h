#pragma once

#include "wizard/state.h"

namespace ts::wizard {

/// The doctor's part of the state. It is a child of State, so it outlives the pages, and it has State say `changed`.
class DoctorModel : public QObject {
public:
    /// What the user has entered.
    struct Input {
        QString text;
        QString logFile;
        QString env;
        bool otherComputer = false;

        bool operator==(const Input&) const = default;
    };

    static DoctorModel& of(State& state);

    const Input& input() const { return m_input; }
    /// Drops the results, which were for the input before.
    void setInput(const Input& input);

    bool isBusy() const { return m_worker.isBusy(); }
    const Progress& progress() const { return m_progress; }
    const std::optional<doctor::Diagnosis>& diagnosis() const { return m_diagnosis; }
    const std::optional<doctor::Repair>& repair() const { return m_repair; }
    const doctor::Faults& cured() const { return m_cured; }
    bool hasRepaired() const { return m_hasRepaired; }
    const QList<Text>& warnings() const { return m_warnings; }
    const std::optional<Error>& error() const { return m_error; }
    /// Why `error` came about.
    const doctor::Faults& errorCauses() const { return m_errorCauses; }
    bool canRepair() const { return m_repair && !m_repair->isEmpty() && !isBusy() && !m_state.isInstalling(); }

    /// Examines, then plans the repair. It changes nothing.
    void examine();
    /// Carries the planned repair out, then examines again.
    void runRepair();
    void cancel() { m_worker.cancel(); }

    /// Why the wizard's own install or verification has failed.
    const doctor::Faults& installFaults() const { return m_installFaults; }

private:
    explicit DoctorModel(State& state);
    doctor::Query query() const;
    void start(const Worker::Work& work);
    void watchInstall();

    State& m_state;
    Input m_input;
    Progress m_progress;
    std::optional<doctor::Diagnosis> m_diagnosis;
    std::optional<doctor::Repair> m_repair;
    doctor::Faults m_cured;
    QList<Text> m_warnings;
    std::optional<Error> m_error;
    doctor::Faults m_errorCauses;
    doctor::Faults m_installFaults;
    bool m_hasRepaired = false;
    bool m_installFailed = false;
    Worker m_worker;
    Worker m_watcher;
};

} // namespace ts::wizard
