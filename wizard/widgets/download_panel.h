#pragma once

#include "wizard/state.h"
#include "wizard/widgets/parts.h"

class QComboBox;

namespace ts::wizard {

/// The choice of mirror and proxy, and each source's speed.
class DownloadPanel : public QWidget {
public:
    explicit DownloadPanel(State& state);

private:
    void refresh();
    void applyProxy();

    State& m_state;
    QComboBox* m_mirror;
    QLineEdit* m_proxy;
    QLabel* m_badProxy = makeLabel({}, "strong");
    Rows* m_speeds = new Rows;
};

/// Opens that panel in a dialog.
QPushButton* makeSourcesButton(State& state);
/// Offers that button for an error that another source or a proxy may cure, and the disk's view for a full disk.
ProblemBox* makeNetworkProblemBox(State& state, const std::function<void()>& retry = {});

} // namespace ts::wizard
