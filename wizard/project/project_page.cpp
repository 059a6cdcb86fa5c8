#include "wizard/pages/page.h"
#include "wizard/project/project_parts.h"
#include "wizard/widgets/download_panel.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

namespace ts::wizard {
namespace {

class SetUpProjectPage : public Page {
public:
    SetUpProjectPage(State& state, Navigate navigate)
        : Page(state, Text::tr("Set up a project"),
               Text::tr("Choose or drop the folder of a course or a paper's code. TorchSetup installs all that it "
                        "needs, in versions that run on this PC.")),
          m_navigate(std::move(navigate)) {
        setAcceptDrops(true);
        add(makeProjectChoices());
        add(m_problem);
        m_outcome = new Card({}, {m_summary, m_notes});
        add(m_outcome);
        add(m_packages);
        add(makeFurtherChoices());
        add(new Card(Text::tr("Note"), {m_remarks}));
    }

    std::optional<Mark> mark() const override { return state().obstacle() ? Mark::Warning : Mark::ToDo; }

    MainAction mainAction() override {
        return {Text::tr("Next"), chosen().isGiven(), [this] { m_navigate(InstallPage); }};
    }

    void refresh() override {
        const Plan* plan = state().plan();
        const bool hasProject = plan != nullptr && plan->project;
        for (const auto& [line, read] : m_fields) {
            if (!line->isModified())
                line->setText(read());
        }
        showFiles(hasProject ? plan->project->file : chosen().path);
        showExtras((hasProject ? plan->project->extras : QStringList()) + chosen().extras);
        m_problem->set(m_badInput ? m_badInput : state().obstacle());
        m_outcome->setHidden(!hasProject && !(state().isPlanning() && chosen().isGiven()));
        showText(m_summary, hasProject ? plan->summary : Text());
        m_notes->set(waitingRows(state()) + (hasProject ? noteRows(plan->warnings(), {}) : QList<Rows::Row>()));
        m_packages->refresh();
        const QList<Text> remarks = hasProject ? plan->remarks() : QList<Text>();
        m_remarks->set(noteRows({}, remarks));
        m_remarks->parentWidget()->setHidden(remarks.isEmpty());
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
    }
    void dropEvent(QDropEvent* event) override {
        useProject(state(), userPath(event->mimeData()->urls().value(0).toLocalFile()));
    }

private:
    const ProjectRequest& chosen() const { return state().request().project; }

    /// An Error that `write` throws is shown, and the text stays for the user to correct.
    QLineEdit* makeField(const Text& label, const char* name, const Text& example, const std::function<QString()>& read,
                         const std::function<void(const QString&)>& write) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setAccessibleName(label.str());
        line->setPlaceholderText(example.str());
        line->setAcceptDrops(false);
        m_fields.emplace_back(line, read);
        connect(line, &QLineEdit::editingFinished, this, [this, line, write] {
            if (!line->isModified())
                return;
            line->setModified(false);
            m_badInput.reset();
            try {
                write(line->text().trimmed());
            } catch (const Error& error) {
                line->setModified(true);
                m_badInput = error;
                refresh();
            }
        });
        return line;
    }

    QWidget* makeProjectChoices() {
        const Text label = Text::tr("Project");
        QLineEdit* path = makeField(
            label, "projectPath", Text::tr("Its folder, or its requirements.txt"),
            [this] { return nativePath(chosen().path); },
            [this](const QString& text) { useProject(state(), userPath(text)); });
        QPushButton* browse = makeButton(Text::tr("Browse…"), "browseProject", [this, label] {
            if (const QString folder = QFileDialog::getExistingDirectory(this, label.str()); !folder.isEmpty())
                useProject(state(), folder);
        });
        m_files->setObjectName("projectFile");
        m_files->setAccessibleName(Text::tr("Read from").str());
        m_files->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(m_files, &QComboBox::activated, this,
                [this] { useProject(state(), m_files->currentData().toString()); });
        m_fileRow = makeRow({makeLabel(Text::tr("Read from"), "strong"), m_files});
        (new QGridLayout(m_extras))->setContentsMargins({});
        return new Card(
            {}, {makeRow({makeLabel(label, "strong"), path, browse}), m_fileRow, m_extras, makePresetRow(state())});
    }

    QWidget* makeFurtherChoices() {
        auto* fields = new QWidget;
        auto* grid = new QGridLayout(fields);
        grid->setContentsMargins({});
        const auto addField = [&](const Text& label, const char* name, const Text& example,
                                  const std::function<QString()>& read,
                                  const std::function<void(ProjectRequest&, const QString&)>& write) {
            QLineEdit* line = makeField(label, name, example, read, [this, write](const QString& text) {
                ProjectRequest changed = chosen();
                write(changed, text);
                state().choose([&](Request& request) { request.project = changed; });
            });
            const int row = grid->rowCount();
            grid->addWidget(makeRow({makeLabel(label, "strong")}), row, 0);
            grid->addWidget(line, row, 1);
        };
        addField(
            Text::tr("More packages"), "projectWith", QString("einops opencv-python<4.10"),
            [this] { return chosen().with.join(' '); },
            [](ProjectRequest& project, const QString& text) { project.with = splitRequirements(text); });
        addField(
            Text::tr("Do without"), "projectWithout", Text::tr("Names of packages to pass over"),
            [this] { return chosen().without.join(' '); },
            [](ProjectRequest& project, const QString& text) {
                project.without = mapped(splitRequirements(text), normalizedPackage);
            });
        addField(
            Text::tr("Compile"), "projectBuild", Text::tr("Names of packages to build from source"),
            [this] { return chosen().build.join(' '); },
            [](ProjectRequest& project, const QString& text) {
                project.build = mapped(splitRequirements(text), normalizedPackage);
            });
        addField(
            Text::tr("Releases as of"), "projectAsOf",
            Text::tr("For old code, the day of its last change, such as 2023-06-01"),
            [this] { return chosen().asOf.toString(Qt::ISODate); },
            [](ProjectRequest& project, const QString& text) {
                project.asOf = text.isEmpty() ? QDate() : parseDay(text);
            });
        grid->setColumnStretch(1, 1);
        return new Card(Text::tr("Choices"), {fields});
    }

    void showFiles(const QString& current) {
        const QFileInfo place(chosen().path);
        // A file in a subfolder stays among those of the folder that was chosen before it.
        if (m_files->findData(chosen().path) < 0 && std::exchange(m_listed, chosen().path) != chosen().path) {
            const QDir folder(place.isDir() ? place.filePath() : place.path());
            m_files->clear();
            for (const QString& file :
                 chosen().path.isEmpty() ? QStringList() : dependencyFiles(folder.path(), platform::os()))
                m_files->addItem(nativePath(folder.relativeFilePath(file)), file);
        }
        if (!m_files->view()->isVisible())
            m_files->setCurrentIndex(m_files->findData(current));
        m_fileRow->setHidden(m_files->count() == 0);
    }

    /// As many tick boxes stand side by side as the narrowest window has room for.
    static int columnsFor(const QStringList& names) {
        constexpr qsizetype lettersInARow = 48;
        constexpr qsizetype lettersInABox = 5;
        qsizetype longest = 0;
        for (const QString& name : names)
            longest = std::max(longest, name.size());
        return static_cast<int>(std::max<qsizetype>(1, lettersInARow / (longest + lettersInABox)));
    }

    void showExtras(QStringList names) {
        names.removeDuplicates();
        names.sort();
        m_extras->setHidden(names.isEmpty());
        auto* grid = qobject_cast<QGridLayout*>(m_extras->layout());
        if (std::exchange(m_shownExtras, names) != names) {
            for (QWidget* old : m_extras->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                old->hide();
                old->deleteLater(); // it may be the one that was clicked
            }
            const int columns = columnsFor(names);
            grid->addWidget(makeRow({makeLabel(Text::tr("Optional groups"), "strong")}), 0, 0);
            for (int i = 0; i < names.size(); ++i)
                grid->addWidget(makeExtra(names[i]), i / columns, 1 + i % columns);
            grid->setColumnStretch(columns + 1, 1);
        }
    }

    QCheckBox* makeExtra(const QString& name) {
        auto* box = new QCheckBox(QString(name).replace('&', "&&"));
        box->setObjectName("extra-" + name);
        box->setChecked(chosen().extras.contains(name));
        connect(&state(), &State::changed, box, [this, box, name] { box->setChecked(chosen().extras.contains(name)); });
        connect(box, &QCheckBox::clicked, this, [this, name](bool on) {
            state().choose([&](Request& request) {
                request.project.extras.removeAll(name);
                if (on)
                    request.project.extras << name;
            });
        });
        return box;
    }

    Navigate m_navigate;
    QList<std::pair<QLineEdit*, std::function<QString()>>> m_fields;
    std::optional<Error> m_badInput;
    QComboBox* m_files = new QComboBox;
    QString m_listed;
    QWidget* m_fileRow = nullptr;
    QWidget* m_extras = new QWidget;
    QStringList m_shownExtras;
    ProblemBox* m_problem = makeNetworkProblemBox(state(), [this] { state().scan(); });
    QLabel* m_summary = makeLabel({}, "headline");
    Rows* m_notes = new Rows;
    Rows* m_remarks = new Rows;
    Card* m_outcome = nullptr;
    ProjectCard* m_packages = new ProjectCard(state());
};

} // namespace

Page* makeProjectPage(State& state, const Navigate& navigate) {
    return new SetUpProjectPage(state, navigate);
}

} // namespace ts::wizard
