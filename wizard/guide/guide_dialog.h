#pragma once

#include "wizard/guide/scenes.h"

#include <QDialog>

class QPushButton;
class QStackedWidget;

namespace ts::wizard {

class State;
class StepList;

/// "Show me how": a step's scenes, one at a time.
class GuideDialog : public QDialog {
public:
    GuideDialog(const QString& step, const Facts& facts, QWidget* parent = nullptr);

private:
    void turnTo(int scene);

    StepList* m_list = nullptr;
    QStackedWidget* m_scenes = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_next = nullptr;
};

/// Opens the step's guide for the machine and the plan as they are then. A button without a `label` of its own is the
/// page's "Show me how". `env` gives the environment that the pictures name, where that is not the plan's.
QPushButton* makeGuideButton(const State& state, const QString& step, const Text& label = {},
                             const std::function<QString()>& env = {});

} // namespace ts::wizard
