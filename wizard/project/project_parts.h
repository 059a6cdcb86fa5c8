// The parts of a project that several pages show.
#pragma once

#include "wizard/state.h"
#include "wizard/widgets/parts.h"

class QCheckBox;

namespace ts::wizard {

/// Sets up the project in this folder or file from now on; with an empty path, none. An environment's folder that the
/// user has not chosen follows it.
void useProject(State& state, const QString& path);
/// The requirements in a line that the user typed.
QStringList splitRequirements(const QString& text);
/// A check box for each preset.
QWidget* makePresetRow(State& state);

/// What will be installed, moved and left out, and what needs the user's consent.
class ProjectCard : public Card {
public:
    explicit ProjectCard(State& state);
    void refresh();

private:
    State& m_state;
    Rows* m_rows = new Rows;
    QCheckBox* m_consent;
};

} // namespace ts::wizard
