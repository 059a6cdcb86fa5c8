#include "wizard/doctor/diagnosis.h"
#include "wizard/nvidia/terms_card.h"
#include "wizard/pages/page.h"
#include "wizard/project/project_parts.h"
#include "wizard/widgets/download_panel.h"
#include "wizard/widgets/folder_field.h"
#include "wizard/widgets/undo_button.h"

namespace ts::wizard {
namespace {

class InstallRunPage : public Page {
public:
    explicit InstallRunPage(State& state)
        : Page(state, Text::tr("Install"),
               Text::tr(
                   "This is all that will be done. You can stop at any time, and go on later from where it stopped.")) {
        add(m_problem);
        add(makeDiagnosis(state));
        add(m_running);
        add(new Card({}, {m_summary, makeFolderField(state), m_notes}));
        add(m_packages);
        add(m_terms);
        add(new Card({}, {m_steps}));
        addTool(makeUndoButton(state));
        connect(&state, &State::installed, this, [this] { arrangeResume(); });
        connect(&state, &State::progressed, this, [this] { showProgress(); });
    }

    std::optional<Mark> mark() const override {
        if (state().isInstalling())
            return Mark::Busy;
        if (state().result())
            return isPaused() ? Mark::Warning : Mark::Good;
        return state().installError() || state().obstacle() ? Mark::Warning : Mark::ToDo;
    }

    MainAction mainAction() override {
        if (isPaused())
            return {Text::tr("Close"), true, [this] { window()->close(); }};
        if (state().result())
            return {Text::tr("Next")};
        if (state().obstacle())
            return {Text::tr("Check again"), true, [this] { state().scan(); }};
        return {state().installError() ? Text::tr("Try again") : Text::tr("Install"),
                state().canInstall() && m_terms->isAccepted(), [this] { state().install(); }};
    }

    void refresh() override {
        const Plan* plan = state().plan();
        m_problem->set(state().installError() ? state().installError() : state().obstacle());
        showText(m_summary, plan != nullptr ? plan->summary : Text());
        if (isPaused())
            showText(m_summary,
                     Text::tr("Save your work and restart the computer. TorchSetup then opens again and goes on."));
        if (plan != nullptr)
            m_terms->set(plan->nvidia.terms);
        if (plan == nullptr || state().isInstalling() || state().result())
            m_terms->hide();
        m_notes->set(waitingRows(state()) +
                     noteRows(state().warnings() + (plan != nullptr ? plan->warnings() : QList<Text>()), {}));
        m_packages->refresh();
        m_steps->parentWidget()->setHidden(plan == nullptr);
        m_running->setHidden(!state().isInstalling());
        showProgress();
    }

private:
    bool isPaused() const {
        const auto& run = state().result();
        return run && run->pausedForRestart;
    }

    void arrangeResume() {
        try {
            if (isPaused())
                resumeAfterRestart(state().request(), state().catalog().file);
        } catch (const Error& error) {
            m_problem->set(error);
        }
    }

    Rows::Row rowFor(const PlanStep& step) const {
        const QList<PlanStep>& steps = state().plan()->steps;
        const auto place = [&](const QString& id) {
            const auto found = std::ranges::find(steps, id, &PlanStep::id);
            return found == steps.end() ? -1 : found - steps.begin();
        };
        const auto position = place(step.id) - place(state().progress().step);
        const bool started = state().isInstalling() || state().result();
        Rows::Row row{markOf(step.action), stepTitle(step.id), actionTitle(step.action), step.reason};
        if (started && position == 0 && !state().result())
            row = {Mark::Busy, row.name, Text::tr("Working"), row.text};
        else if (const auto& run = state().result();
                 step.id == "verify" && run && run->verification && !run->verification->ok)
            row = {Mark::Bad, row.name, Text::tr("Failed"), row.text};
        else if (started && state().hasWarned(step.id))
            row = {Mark::Warning, row.name, Text::tr("See above"), row.text};
        else if (started && position <= 0 && step.action == Action::Install)
            row = {Mark::Good, row.name, Text::tr("Done"), row.text};
        return row;
    }

    void showProgress() {
        m_running->set(state().progress());
        QList<Rows::Row> rows;
        const bool isWhole = state().request().intent == Request::Intent::Install;
        for (const PlanStep& step : state().plan() != nullptr ? state().plan()->steps : QList<PlanStep>()) {
            if (isWhole ? step.action != Action::Skip || !state().isInstalling()
                        : step.action != Action::Skip && step.id != "shortcut")
                rows << rowFor(step);
        }
        m_steps->set(rows);
    }

    ProblemBox* m_problem = makeNetworkProblemBox(state());
    QLabel* m_summary = makeLabel({}, "headline");
    Rows* m_notes = new Rows;
    Rows* m_steps = new Rows;
    ProjectCard* m_packages = new ProjectCard(state());
    TermsCard* m_terms = new TermsCard([this] { emit state().changed(); });
    ProgressCard* m_running = new ProgressCard(title());
};

} // namespace

Page* makeInstallPage(State& state) {
    return new InstallRunPage(state);
}

} // namespace ts::wizard
