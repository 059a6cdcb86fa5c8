#include "wizard/offline/machine_picker.h"
#include "wizard/pages/page.h"
#include "wizard/project/project_parts.h"
#include "wizard/widgets/download_panel.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>

namespace ts::wizard {
namespace {

using bundle::Order;

class PrepareOfflinePage : public Page {
public:
    PrepareOfflinePage(State& state, Navigate navigate)
        : Page(state, Text::tr("Prepare an offline PC"),
               Text::tr("Gather here all that a PC without a network needs, and take it there on a USB stick.")),
          m_job(BundleJob::of(state)), m_navigate(std::move(navigate)) {
        m_done = new Card({}, {m_summary, m_outcome});
        m_inputs = {makeMachinesCard(), makeContentsCard(), makeUseCard()};
        for (QWidget* widget : QList<QWidget*>{m_problem, m_running, m_done} + m_inputs)
            add(widget);
        connect(&m_job, &BundleJob::progressed, this, [this] { showProgress(); });
    }

    bool isBusy() const override { return m_job.isBusy(); }

    std::optional<Mark> mark() const override {
        if (m_job.isBusy())
            return Mark::Busy;
        if (m_job.error())
            return Mark::Warning;
        return m_job.result() ? Mark::Good : Mark::ToDo;
    }

    MainAction mainAction() override {
        if (m_job.isBusy())
            return {Text::tr("Cancel"), true, [this] { m_job.cancel(); }};
        if (m_job.result())
            return {Text::tr("Finish")};
        return {Text::tr("Make the bundle"), !m_job.order().machines.isEmpty(), [this] { m_job.start(); }};
    }

    void refresh() override {
        const Order& order = m_job.order();
        QList<Rows::Row> rows;
        for (qsizetype i = 0; i < order.machines.size(); ++i) {
            const auto& [possible, text] = m_job.forecasts()[i];
            rows << Rows::Row{possible ? Mark::Good : Mark::Bad, order.machines[i].name, {}, text};
        }
        m_machines->set(rows);
        m_remove->setHidden(rows.isEmpty());
        m_full->setChecked(order.request.nvidia.full && !order.wheelsOnly);
        m_full->setEnabled(!order.wheelsOnly);
        m_cudnn->setHidden(!m_full->isChecked());
        showText(m_cudnnName, m_full->isChecked() ? nativePath(order.request.nvidia.cudnnArchive) : QString());
        const ProjectRequest& project = state().request().project;
        showText(m_project, project.path.isEmpty()
                                ? Text()
                                : Text::tr("It holds all that %1 needs.").arg(nativePath(project.path)));
        m_trust->setHidden(!project.isGiven());
        m_trust->setChecked(project.isTrusted);
        m_wheelsOnly->setChecked(order.wheelsOnly);
        m_zip->setChecked(order.out.endsWith(".zip", Qt::CaseInsensitive));
        if (!m_out->isModified())
            m_out->setText(nativePath(order.out));
        const QString inUse = nativePath(state().request().bundle);
        showText(m_inUse, inUse.isEmpty() ? Text() : Text::tr("This PC installs from %1.").arg(inUse));
        m_online->setHidden(inUse.isEmpty());

        m_problem->set(m_job.error());
        m_running->setHidden(!m_job.isBusy());
        const auto& made = m_job.result();
        m_done->setHidden(!made);
        showText(m_summary, made ? made->summary : Text());
        QList<Rows::Row> outcome = noteRows(m_job.warnings(), {});
        for (const Text& line : made ? made->lines : QList<Text>())
            outcome << Rows::Row{Mark::Good, {}, {}, line};
        for (const Text& step : made ? made->nextSteps : QList<Text>())
            outcome << Rows::Row{Mark::ToDo, {}, {}, step};
        m_outcome->set(outcome);
        for (QWidget* input : m_inputs)
            input->setEnabled(!m_job.isBusy());
        showProgress();
    }

private:
    /// Opens a file dialog, and hands on each path that is chosen.
    void ask(const Text& title, QFileDialog::FileMode mode, const QString& filter,
             const std::function<void(const QString&)>& use) {
        auto* dialog = new QFileDialog(this, title.str(), {}, filter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(mode);
        connect(dialog, &QFileDialog::filesSelected, this,
                [use](const QStringList& paths) { std::ranges::for_each(paths, use); });
        dialog->open();
    }

    QPushButton* makePicker(const Text& label, const char* name, QFileDialog::FileMode mode, const QString& filter,
                            const std::function<void(Order&, const QString&)>& change) {
        return makeButton(label, name, [=, this] {
            ask(label, mode, filter,
                [this, change](const QString& path) { m_job.edit([&](Order& order) { change(order, path); }); });
        });
    }

    QCheckBox* makeSwitch(const Text& label, const char* name, const std::function<void(Order&, bool)>& change) {
        auto* box = new QCheckBox(label.str());
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this,
                [this, change](bool on) { m_job.edit([&](Order& order) { change(order, on); }); });
        return box;
    }

    QLineEdit* makeField(const Text& label, const char* name,
                         const std::function<void(Order&, const QString&)>& change) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setAccessibleName(label.str());
        connect(line, &QLineEdit::editingFinished, this, [this, line, change] {
            if (!line->isModified())
                return;
            line->setModified(false);
            m_job.edit([&](Order& order) { change(order, line->text().trimmed()); });
        });
        return line;
    }

    QWidget* makeMachinesCard() {
        QPushButton* files =
            makePicker(Text::tr("Add machine files…"), "addMachineFiles", QFileDialog::ExistingFiles, {},
                       [](Order& order, const QString& path) { order.machines << bundle::readMachineFile(path); });
        QLabel* hint = makeLabel(Text::tr("Pick its system, card and driver. Or run probe.cmd on it (on Linux, "
                                          "“torchsetup probe --json”), and add the machine file that this writes."));
        QPushButton* probe = makePicker(
            Text::tr("Save probe.cmd…"), "saveProbe", QFileDialog::Directory, {},
            [hint](Order&, const QString& folder) {
                showText(hint, Text::tr("Run %1 on the offline PC, and bring back the machine file that it writes.")
                                   .arg(nativePath(bundle::saveProbeScript(folder))));
            });
        m_remove = makeButton(Text::tr("Remove the last"), "removeMachine",
                              [this] { m_job.edit([](Order& order) { order.machines.removeLast(); }); });
        return new Card(Text::tr("The offline PCs"), {hint, makeMachinePicker(state().catalog(), m_job),
                                                      makeRow({files, probe, m_remove}), m_machines});
    }

    QWidget* makeContentsCard() {
        QLineEdit* torch = makeField(QString("PyTorch"), "bundleTorch", [](Order& order, const QString& text) {
            order.request.requirements["torch"] = {};
            order.request.backend = {};
            pinTorch(order.request, text);
        });
        const Request& request = m_job.order().request;
        torch->setText(request.pin("torch").str() + (request.pin("torch").isEmpty() || request.backend.isEmpty()
                                                         ? QString()
                                                         : '+' + request.backend.tag()));
        torch->setPlaceholderText(Text::tr("The best for each PC, or a release such as 2.7.1").str());
        m_full = makeSwitch(Text::tr("With the CUDA Toolkit and cuDNN"), "bundleFull",
                            [](Order& order, bool on) { order.request.nvidia.full = on; });
        m_wheelsOnly = makeSwitch(Text::tr("Without Python and installers"), "wheelsOnly",
                                  [](Order& order, bool on) { order.wheelsOnly = on; });
        m_zip = makeSwitch(Text::tr("As one zip file"), "asZip",
                           [](Order& order, bool on) { order.out = on ? order.out + ".zip" : order.out.chopped(4); });
        m_cudnn = makePicker(Text::tr("Use my cuDNN archive…"), "bundleCudnn", QFileDialog::ExistingFile, {},
                             [](Order& order, const QString& path) { order.request.nvidia.cudnnArchive = path; });
        m_out = makeField(Text::tr("Save as"), "bundleOut", [](Order& order, const QString& text) {
            if (!text.isEmpty())
                order.out = userPath(text);
        });
        QPushButton* browse = makePicker(
            Text::tr("Browse…"), "browseOut", QFileDialog::Directory, {}, [this](Order& order, const QString& folder) {
                // Picking a drive, or a folder with other things in it, means "in there".
                const bool itself = !m_zip->isChecked() && QFile::exists(QDir(folder).filePath(Manifest::fileName));
                order.out =
                    itself ? folder : QDir(folder).filePath(m_zip->isChecked() ? "torch-bundle.zip" : "torch-bundle");
            });
        m_trust->setObjectName("bundleConsent");
        connect(m_trust, &QCheckBox::clicked, this, [this](bool on) { state().trustProject(on); });
        return new Card(Text::tr("The bundle"),
                        {makeRow({makeLabel(Text::tr("Save as"), "strong"), m_out, browse}),
                         makeRow({makeLabel(QString("PyTorch"), "strong"), torch}), m_project, makePresetRow(state()),
                         m_trust, m_full, m_wheelsOnly, m_zip, makeRow({m_cudnn}), m_cudnnName});
    }

    QWidget* makeUseCard() {
        const auto use = [this](const QString& path) {
            state().useBundle(path);
            m_navigate(Welcome);
        };
        const auto button = [&](const Text& label, const char* name, QFileDialog::FileMode mode,
                                const QString& filter) {
            return makeButton(label, name, [=, this] { ask(label, mode, filter, use); });
        };
        m_online = makeButton(Text::tr("Use the network instead"), "useNetwork", [use] { use({}); });
        return new Card(
            Text::tr("Is this the offline PC?"),
            {m_inUse, makeRow({button(Text::tr("Install from a folder…"), "useFolder", QFileDialog::Directory, {}),
                               button(Text::tr("Install from a zip or wheel…"), "useFile", QFileDialog::ExistingFile,
                                      "*.zip *.whl"),
                               m_online})});
    }

    void showProgress() { m_running->set(m_job.progress()); }

    BundleJob& m_job;
    Navigate m_navigate;
    ProblemBox* m_problem = makeNetworkProblemBox(state());
    QLabel* m_summary = makeLabel({}, "headline");
    Rows* m_outcome = new Rows;
    Rows* m_machines = new Rows;
    QLabel* m_cudnnName = makeLabel();
    QLabel* m_project = makeLabel();
    QCheckBox* m_trust =
        new QCheckBox(Text::tr("Use the project's indexes, and run the code that builds its packages").str());
    QLabel* m_inUse = makeLabel();
    ProgressCard* m_running = new ProgressCard(title());
    Card* m_done = nullptr;
    QList<QWidget*> m_inputs;
    QLineEdit* m_out = nullptr;
    QCheckBox* m_full = nullptr;
    QCheckBox* m_wheelsOnly = nullptr;
    QCheckBox* m_zip = nullptr;
    QPushButton* m_cudnn = nullptr;
    QPushButton* m_remove = nullptr;
    QPushButton* m_online = nullptr;
};

} // namespace

Page* makeOfflinePage(State& state, const Navigate& navigate) {
    return new PrepareOfflinePage(state, navigate);
}

} // namespace ts::wizard
