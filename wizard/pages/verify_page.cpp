#include "wizard/doctor/diagnosis.h"
#include "wizard/doctor/doctor_model.h"
#include "wizard/pages/page.h"

namespace ts::wizard {
namespace {

class VerificationPage : public Page {
public:
    VerificationPage(State& state, Navigate navigate)
        : Page(state, stepTitle("verify"),
               Text::tr("A build can load and still be unable to use the card, so TorchSetup has it compute.")),
          m_navigate(std::move(navigate)) {
        const auto openTerminal = [this] {
            if (!platform::openTerminal(env()))
                showText(m_hint,
                         Text::tr("No terminal program was found. Open one yourself and type the command above."));
        };
        m_start = new Card(
            Text::tr("Start using it"),
            {makeLabel(platform::os() == Os::Windows
                           ? Text::tr("In Command Prompt, run this command, then type python and import torch.")
                           : Text::tr("In a terminal, run this command, then type python and import torch.")),
             m_command, makeRow({makeButton(Text::tr("Open a terminal here"), "openTerminal", openTerminal)}), m_hint});
        m_toDoctor = makeRow({makeButton(Text::tr("Fix a broken install"), "toDoctor", [this] {
            DoctorModel& model = DoctorModel::of(this->state());
            model.setInput({.env = nativePath(env())});
            model.examine();
            m_navigate(DoctorPage);
        })});
        add(m_problem);
        add(makeDiagnosis(state));
        add(m_toDoctor);
        add(new Card({}, {m_summary, m_notes}));
        add(m_start);
        add(new Card(Text::tr("Checks"), {m_checks}));
    }

    std::optional<Mark> mark() const override {
        if (verification() == nullptr)
            return Mark::ToDo;
        if (!verification()->ok)
            return Mark::Bad;
        return verification()->isComplete() ? Mark::Good : Mark::Warning;
    }

    MainAction mainAction() override {
        if (verification() != nullptr && verification()->ok)
            return {Text::tr("Finish"), true, [this] { window()->close(); }};
        return {verification() != nullptr ? Text::tr("Try again") : Text::tr("Install now"), true, [this] {
                    if (verification() != nullptr)
                        state().scan();
                    m_navigate(InstallPage);
                }};
    }

    void refresh() override {
        const Verification* result = verification();
        const bool failed = result != nullptr && !result->ok;
        // The doctor's findings, below it, say more exactly what to do.
        const bool diagnosed = !DoctorModel::of(state()).installFaults().isEmpty();
        m_problem->set(failed ? std::optional(Error("verification-failed", result->summary,
                                                    diagnosed ? Text() : result->advice, result->details))
                              : std::nullopt);
        m_toDoctor->setHidden(!failed);
        m_start->setHidden(result == nullptr || failed);
        m_checks->parentWidget()->setHidden(result == nullptr);
        m_summary->parentWidget()->setHidden(failed && state().warnings().isEmpty());
        if (result == nullptr) {
            showText(m_summary, Text::tr("The checks run after the install."));
            m_notes->set(
                noteRows({}, state().plan() != nullptr ? QList{state().plan()->step("verify").reason} : QList<Text>()));
            return;
        }
        showText(m_summary, failed ? Text() : result->summary);
        m_notes->set(noteRows(result->notes + state().warnings(), {}));
        m_command->set(platform::activationCommand(env()));
        showText(
            m_hint,
            Text::tr("In PyCharm or VS Code, choose this interpreter: %1").arg(nativePath(platform::pythonIn(env()))));
        QList<Rows::Row> rows;
        for (const Check& check : result->checks) {
            const Mark otherwise = check.isWarning ? Mark::Warning : Mark::Bad;
            rows << Rows::Row{check.ok ? Mark::Good : otherwise, check.title(), check.verdict(), check.detail};
        }
        m_checks->set(rows);
    }

private:
    QString env() const {
        const auto& run = state().result();
        return run ? run->env : state().request().envDir;
    }

    const Verification* verification() const {
        const auto& run = state().result();
        return run && run->verification ? &*run->verification : nullptr;
    }

    Navigate m_navigate;
    ProblemBox* m_problem = new ProblemBox;
    QLabel* m_summary = makeLabel({}, "headline");
    Rows* m_notes = new Rows;
    Rows* m_checks = new Rows;
    CommandBox* m_command = new CommandBox;
    QLabel* m_hint = makeLabel({}, "lead");
    Card* m_start = nullptr;
    QWidget* m_toDoctor = nullptr;
};

} // namespace

Page* makeVerifyPage(State& state, const Navigate& navigate) {
    return new VerificationPage(state, navigate);
}

} // namespace ts::wizard
