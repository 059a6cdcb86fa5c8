#include "wizard/widgets/undo_button.h"

#include "wizard/widgets/dialogs.h"

namespace ts::wizard {

QWidget* makeUndoButton(State& state) {
    const auto describe = [](const Task&) {
        const journal::Summary last = engine::LastRun().describe();
        return rowsFor(Mark::ToDo, last.changes) + rowsFor(Mark::Warning, last.staying);
    };
    const auto undo = [](const Task& task) {
        const engine::LastRun run;
        const QList<Text> staying = run.describe().staying;
        return std::pair(Text::tr("The last run is undone."), rowsFor(Mark::Warning, staying + run.undo(task)));
    };
    const Change change{"undoDialog",
                        Text::tr("Undo the last run"),
                        Text::tr("Undo these changes? What you have changed since is left alone."),
                        Text::tr("Undo"),
                        describe,
                        undo,
                        [&state] { state.scan(); }};
    // The holder is never hidden or shown by itself, since without a parent that would open a window.
    auto* holder = new QWidget;
    QPushButton* button =
        makeButton(Text::tr("Undo the last run…"), "undo", [holder, change] { confirmChange(holder, change); });
    (new QHBoxLayout(holder))->addWidget(button, 0, Qt::AlignLeft);
    holder->layout()->setContentsMargins({});
    const auto show = [button, &state] { button->setHidden(state.isInstalling() || !state.hasHistory()); };
    QObject::connect(&state, &State::changed, button, show);
    show();
    return holder;
}

} // namespace ts::wizard
