#pragma once

#include "wizard/state.h"

class QWidget;

namespace ts::wizard {

/// Lists what the last run changed, asks, and takes it back. It is hidden while there is nothing to undo.
QWidget* makeUndoButton(State& state);

} // namespace ts::wizard
