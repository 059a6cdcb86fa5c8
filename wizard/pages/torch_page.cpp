#include "wizard/pages/step_page.h"
#include "wizard/project/project_parts.h"
#include "wizard/widgets/builds_panel.h"
#include "wizard/widgets/download_panel.h"

#include <QCheckBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTabWidget>

namespace ts::wizard {
namespace {

void unpin(Request& request) {
    request.requirements["torch"] = {};
    request.backend = {};
    request.wantsLatest = false;
    request.requirementsFile.clear();
}

class TorchStepPage : public StepPage {
public:
    explicit TorchStepPage(State& state)
        : StepPage(
              state, {"torch"},
              Text::tr("Each PyTorch release comes in several builds, and only some suit a given card and driver."),
              nullptr),
          m_builds(new BuildsPanel(state)) {
        setAcceptDrops(true);
        m_nearest = makeButton({}, "nearest", [&state] {
            const QString build = state.obstacle()->otherBuild;
            state.choose([&](Request& request) {
                unpin(request);
                pinTorch(request, build);
            });
        });
        m_automatic = makeRow({m_nearest, makeButton(Text::tr("Go back to the automatic choice"), "automatic",
                                                     [&state] { state.choose(unpin); })});
        add(m_automatic);
        m_tabs->addTab(makePackagesPanel(), Text::tr("Packages").str());
        m_tabs->addTab(m_builds, Text::tr("All builds").str());
        m_tabs->addTab(new DownloadPanel(state), Text::tr("Download").str());
        add(m_tabs);
    }

    void refresh() override {
        StepPage::refresh();
        const Request& request = state().request();
        const Plan* plan = state().plan();
        m_automatic->setHidden(request.pin("torch").isEmpty() && request.backend.isEmpty() &&
                               request.requirementsFile.isEmpty());
        const QString nearest = state().obstacle() ? state().obstacle()->otherBuild : QString();
        m_nearest->setText(Text::tr("Use %1").arg(nearest).str());
        m_nearest->setHidden(nearest.isEmpty());
        m_tabs->setTabVisible(m_tabs->indexOf(m_builds), plan != nullptr || state().isPlanning());
        m_vision->setChecked(plan != nullptr ? !plan->torchvision.isNull() : request.wants("torchvision"));
        m_audio->setChecked(plan != nullptr ? !plan->torchaudio.isNull() : request.wants("torchaudio"));
        m_vision->setText(Text::tr("torchvision %1 (images)")
                              .arg(plan != nullptr ? plan->torchvision : Version())
                              .str()
                              .simplified());
        m_audio->setText(
            Text::tr("torchaudio %1 (sound)").arg(plan != nullptr ? plan->torchaudio : Version()).str().simplified());
        m_command->set(plan != nullptr ? plan->pipCommand : QString());
        showText(
            m_requirements,
            request.requirementsFile.isEmpty()
                ? Text::tr("To reproduce an old project, drop its requirements.txt or environment.yml on this page.")
                : Text::tr("The versions follow %1.").arg(nativePath(request.requirementsFile)));
        m_builds->refresh();
    }

protected:
    QList<Rows::Row> notes() const override {
        return state().plan() != nullptr ? noteRows(state().plan()->warnings(), state().plan()->remarks())
                                         : QList<Rows::Row>();
    }

    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
    }
    void dropEvent(QDropEvent* event) override { useRequirements(event->mimeData()->urls().value(0).toLocalFile()); }

private:
    QWidget* makePackagesPanel() {
        for (QCheckBox* box : {m_vision, m_audio}) {
            connect(box, &QCheckBox::clicked, this, [this] {
                QStringList packages{"torch"};
                if (m_vision->isChecked())
                    packages << "torchvision";
                if (m_audio->isChecked())
                    packages << "torchaudio";
                state().choose([&](Request& request) { request.packages = packages; });
            });
        }
        const auto open = [this] {
            useRequirements(
                QFileDialog::getOpenFileName(this, Text::tr("Open a project's file…").str(), {}, "*.txt *.yml *.yaml"));
        };
        auto* panel = new QWidget;
        auto* layout = new QVBoxLayout(panel);
        layout->addWidget(makeRow({m_vision, m_audio}));
        layout->addSpacing(6);
        layout->addWidget(makeLabel(Text::tr("The same with pip"), "heading"));
        layout->addWidget(m_command);
        layout->addSpacing(6);
        layout->addWidget(m_requirements);
        layout->addWidget(makeButton(Text::tr("Open a project's file…"), "openRequirements", open), 0, Qt::AlignLeft);
        layout->addStretch();
        return panel;
    }

    void useRequirements(const QString& file) {
        if (file.isEmpty())
            return;
        if (!state().request().project.path.isEmpty())
            return useProject(state(), file);
        state().choose([&](Request& request) {
            unpin(request);
            request.requirementsFile = file;
        });
    }

    BuildsPanel* m_builds;
    QCheckBox* m_vision = new QCheckBox;
    QCheckBox* m_audio = new QCheckBox;
    CommandBox* m_command = new CommandBox;
    QLabel* m_requirements = makeLabel();
    QTabWidget* m_tabs = new QTabWidget;
    QPushButton* m_nearest = nullptr;
    QWidget* m_automatic = nullptr;
};

} // namespace

Page* makeTorchPage(State& state) {
    return new TorchStepPage(state);
}

} // namespace ts::wizard
