#include "wizard/nvidia/undo_button.h"

#include "wizard/widgets/parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QProgressBar>
#include <QScrollArea>

namespace ts::wizard {
namespace {

QList<Rows::Row> rowsFor(Mark mark, const QList<Text>& lines) {
    QList<Rows::Row> rows;
    for (const Text& line : lines)
        rows << Rows::Row{mark, {}, {}, line};
    return rows;
}

class UndoDialog : public QDialog {
public:
    UndoDialog(QWidget* parent, State& state) : QDialog(parent), m_state(state) {
        setObjectName("undoDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Undo the last run").str());
        resize(680, 380);
        m_bar->setMaximum(0);
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(12);
        auto* list = new QScrollArea;
        list->setFrameShape(QFrame::NoFrame);
        list->setWidgetResizable(true);
        list->setWidget(new Card({}, {m_rows}));
        list->widget()->layout()->setAlignment(Qt::AlignTop);
        for (QWidget* widget : QList<QWidget*>{m_headline, list, m_problem, m_bar, makeRow({m_go, m_close})})
            layout->addWidget(widget);
        work([this](const Task&, const Worker::Post& post) {
            post([this, last = engine::LastRun().describe()] {
                m_staying = last.staying;
                m_rows->set(rowsFor(Mark::ToDo, last.changes) + rowsFor(Mark::Warning, last.staying));
            });
        });
    }

    void reject() override {
        if (!m_worker.isBusy())
            QDialog::reject();
    }

private:
    void work(const Worker::Work& job) {
        m_problem->set({});
        setBusy(true);
        m_worker.start(job, [this](const std::optional<Error>& error) {
            m_problem->set(error);
            setBusy(false);
        });
    }

    void setBusy(bool busy) {
        m_bar->setHidden(!busy);
        m_go->setEnabled(!busy);
        m_close->setEnabled(!busy);
    }

    void undo() {
        work([this](const Task& task, const Worker::Post& post) {
            post([this, left = engine::LastRun().undo(task)] {
                showText(m_headline, Text::tr("The last run is undone."));
                m_rows->set(rowsFor(Mark::Warning, m_staying + left));
                m_go->hide();
                m_state.scan();
            });
        });
    }

    State& m_state;
    QList<Text> m_staying;
    QLabel* m_headline =
        makeLabel(Text::tr("Undo these changes? What you have changed since is left alone."), "strong");
    Rows* m_rows = new Rows;
    ProblemBox* m_problem = new ProblemBox;
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_go = makeButton(Text::tr("Undo"), "confirmUndo", [this] { undo(); });
    QPushButton* m_close = makeButton(Text::tr("Close"), "close", [this] { close(); });
    Worker m_worker;
};

} // namespace

QWidget* makeUndoButton(State& state) {
    auto* holder = new QWidget;
    QPushButton* button = makeButton(Text::tr("Undo the last run…"), "undo",
                                     [holder, &state] { (new UndoDialog(holder->window(), state))->open(); });
    (new QHBoxLayout(holder))->addWidget(button, 0, Qt::AlignLeft);
    holder->layout()->setContentsMargins({});
    const auto show = [button, &state] { button->setHidden(state.isInstalling() || !state.hasHistory()); };
    QObject::connect(&state, &State::changed, button, show);
    show();
    return holder;
}

} // namespace ts::wizard
