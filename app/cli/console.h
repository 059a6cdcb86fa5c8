#pragma once

#include "engine/front_end.h"

#include <QElapsedTimer>

namespace ts::cli {

/// Results go to standard output, as text or as one JSON object. Progress and warnings go to standard error.
class Console {
public:
    Console(bool json, const Task& stoppable);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console() { clearProgress(); }

    const Task& task() const { return m_task; }
    const QList<Text>& warnings() const { return m_warnings; }

    /// With --json it goes to standard error.
    void say(const Text& line = {});
    /// Printed only with --json.
    void result(QJsonObject json);
    void fail(const Error& error);
    /// Throws unless the user says yes.
    void confirm(const Text& question);
    /// Shows the proposal, and unless `assumeYes` asks whether to carry it out.
    void confirm(const Proposal& proposal, bool assumeYes);

    /// The first row holds the headings.
    void showTable(const QList<QList<Text>>& rows);
    void show(const Plan& plan);
    void show(const QList<Check>& checks);
    /// A failed one goes through the doctor, whose findings are then part of the result.
    void show(const Verification& verification);
    void show(const doctor::Diagnosis& diagnosis);
    /// The one that the doctor uses.
    void useCatalog(std::function<std::shared_ptr<const Catalog>()> load) { m_catalog = std::move(load); }

private:
    void show(const ProjectPlan& project);
    void showProgress(const Progress& progress);
    void clearProgress();

    bool m_json;
    Task m_task;
    QList<Text> m_warnings;
    QString m_lastStatus;
    QElapsedTimer m_sinceLine;
    int m_progressWidth = 0;
    std::function<std::shared_ptr<const Catalog>()> m_catalog;
    std::optional<doctor::Faults> m_faults;
};

} // namespace ts::cli
