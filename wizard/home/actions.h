// What can be done with an environment that is there, for the pages that offer it.
#pragma once

#include "wizard/pages/page.h"

namespace ts::wizard {

/// The command that activates an environment, and buttons that open a terminal and Jupyter in it.
class UsePanel : public QWidget {
public:
    UsePanel(State& state, const Navigate& navigate, const QList<QWidget*>& moreButtons = {});
    void set(const QString& env);

private:
    void open(void (*program)(const QString&));

    QString m_env;
    CommandBox* m_command = new CommandBox;
    QLabel* m_problem = makeLabel({}, "strong");
};

// These ask first. Adding and upgrading go on to the Install page, which shows the plan.
void askToAdd(QWidget* parent, State& state, const Navigate& navigate, const QString& env);
void askToUpgrade(QWidget* parent, State& state, const Navigate& navigate, const QString& env);
void askToConfigure(QWidget* parent, State& state, const QString& env, const EnvironmentSettings& settings);
void askToRemove(QWidget* parent, State& state, const QString& env);
void examineWithDoctor(State& state, const Navigate& navigate, const QString& env);

// ---- disk_view.cpp
/// Opens the view of what environments, the cache and the backups take.
QPushButton* makeDiskButton(State& state);

} // namespace ts::wizard
