#include "wizard/widgets/dialogs.h"

#include <QDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QScreen>

namespace ts::wizard {
namespace {

QVBoxLayout* setUpDialog(QDialog* dialog, const Text& title, const char* name, QSize size) {
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title.str());
    dialog->resize(size.boundedTo(dialog->screen()->availableSize() - QSize(20, 60)));
    auto* layout = new QVBoxLayout(dialog);
    layout->setSpacing(12);
    return layout;
}

QWidget* makeScrollingCard(QWidget* content, const Text& name) {
    auto* card = new Card({}, {content});
    card->layout()->setAlignment(Qt::AlignTop);
    return makeScrolling(card, name);
}

class ChangeDialog : public QDialog {
public:
    ChangeDialog(QWidget* parent, Change change) : QDialog(parent), m_change(std::move(change)) {
        QVBoxLayout* layout = setUpDialog(this, m_change.title, m_change.name, {680, 380});
        m_bar->setMaximum(0);
        for (QWidget* widget : QList<QWidget*>{m_headline, makeScrollingCard(m_rows, m_change.title), m_problem, m_bar,
                                               makeRow({m_go, m_close})})
            layout->addWidget(widget);
        describe();
    }

    void reject() override {
        if (!m_worker.isBusy())
            QDialog::reject();
    }

private:
    void work(const Worker::Work& job) {
        m_problem->set({});
        m_bar->show();
        m_go->setEnabled(false);
        m_close->setEnabled(false);
        m_worker.start(job, [this](const std::optional<Error>& error) {
            m_problem->set(error);
            m_bar->hide();
            m_go->setEnabled(!error);
            m_close->setEnabled(true);
        });
    }

    void describe() {
        work([this](const Task& task, const Worker::Post& post) {
            post([this, rows = m_change.describe(task)] { m_rows->set(rows); });
        });
    }

    void make() {
        work([this](const Task& task, const Worker::Post& post) {
            post([this, outcome = m_change.make(task)] {
                showText(m_headline, outcome.first);
                m_rows->set(outcome.second);
                m_go->hide();
                m_change.afterwards();
            });
        });
    }

    Change m_change;
    QLabel* m_headline = makeLabel(m_change.question, "strong");
    Rows* m_rows = new Rows;
    ProblemBox* m_problem = new ProblemBox([this] { describe(); });
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_go = makeButton(m_change.verb, "confirm", [this] { make(); });
    QPushButton* m_close = makeButton(Text::tr("Close"), "close", [this] { close(); });
    Worker m_worker;
};

} // namespace

QList<Rows::Row> rowsFor(Mark mark, const QList<Text>& lines) {
    return mapped(lines, [&](const Text& line) { return Rows::Row{mark, {}, {}, line}; });
}

void confirmChange(QWidget* parent, const Change& change) {
    (new ChangeDialog(parent->window(), change))->open();
}

void askForLine(QWidget* parent, const Text& question, const Text& example,
                const std::function<void(const QString&)>& use) {
    auto* dialog = new QDialog(parent->window());
    QVBoxLayout* layout = setUpDialog(dialog, QString("TorchSetup"), "lineDialog", {560, 140});
    auto* line = new QLineEdit;
    line->setObjectName("answer");
    line->setAccessibleName(question.str());
    line->setPlaceholderText(example.str());
    auto* problem = new ProblemBox;
    QPushButton* next = makeButton(Text::tr("Next"), "confirm", [=] {
        try {
            use(line->text().trimmed());
            dialog->close();
        } catch (const Error& error) {
            problem->set(error);
        }
    });
    for (QWidget* widget :
         QList<QWidget*>{makeLabel(question, "strong"), line, problem,
                         makeRow({next, makeButton(Text::tr("Cancel"), "close", [dialog] { dialog->close(); })})})
        layout->addWidget(widget);
    problem->set({});
    next->setDefault(true);
    dialog->open();
}

void showInDialog(QWidget* parent, const Text& title, const char* name, QWidget* content) {
    auto* dialog = new QDialog(parent->window());
    QVBoxLayout* layout = setUpDialog(dialog, title, name, {700, 400});
    layout->addWidget(makeScrollingCard(content, title));
    layout->addWidget(makeRow({makeButton(Text::tr("Close"), "close", [dialog] { dialog->close(); })}));
    dialog->open();
}

} // namespace ts::wizard
