#pragma once

#include "engine/front_end.h"

#include <QWidget>

namespace ts::wizard {

class State;

/// Lets a line break inside a path that is too long for one, since a label breaks at no backslash.
QString breakable(QString text);

/// A card for each finding. It hides itself when there are none.
class FaultList : public QWidget {
public:
    FaultList();
    void set(const doctor::Faults& faults);

private:
    QJsonArray m_shown;
};

/// The doctor's findings on the wizard's own failed install or verification. It keeps itself up to date.
QWidget* makeDiagnosis(State& state);

} // namespace ts::wizard
