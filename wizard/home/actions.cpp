#include "wizard/home/actions.h"

#include "wizard/doctor/doctor_model.h"
#include "wizard/project/project_parts.h"
#include "wizard/widgets/dialogs.h"

namespace ts::wizard {
namespace {

void planChange(State& state, const Navigate& navigate, Request request, Request::Intent intent) {
    request.intent = intent;
    state.choose([&](Request& chosen) { chosen = request; });
    navigate(InstallPage);
}

} // namespace

UsePanel::UsePanel(State& state, const Navigate& navigate, const QList<QWidget*>& moreButtons) {
    const auto jupyter = [this, &state, navigate] {
        if (hasJupyter(m_env))
            return open(openJupyter);
        Request request = state.requestFor(m_env);
        request.project.presets << "notebook";
        planChange(state, navigate, request, Request::Intent::Add);
    };
    const QList<QWidget*> buttons{
        makeButton(Text::tr("Open terminal"), "openTerminal", [this] { open(openActivatedTerminal); }),
        makeButton(Text::tr("Open Jupyter"), "openJupyter", jupyter)};
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : QList<QWidget*>{makeRow(buttons + moreButtons), m_problem, m_command})
        layout->addWidget(widget);
    m_problem->hide();
}

void UsePanel::set(const QString& env) {
    if (std::exchange(m_env, env) != env)
        m_problem->hide();
    m_command->set(platform::activationCommand(env));
}

void UsePanel::open(void (*program)(const QString&)) {
    try {
        program(m_env);
        m_problem->hide();
    } catch (const Error& error) {
        showText(m_problem, error.message + error.advice);
    }
}

void askToAdd(QWidget* parent, State& state, const Navigate& navigate, const QString& env) {
    askForLine(parent, Text::tr("Which packages should %1 get? Its PyTorch stays as it is.").arg(environmentName(env)),
               QString("einops opencv-python<4.10"), [&state, navigate, env](const QString& text) {
                   Request request = state.requestFor(env);
                   request.project.with = splitRequirements(text);
                   if (request.project.with.isEmpty())
                       throw Error::usage("usage", Text::tr("No package was named."), {});
                   planChange(state, navigate, request, Request::Intent::Add);
               });
}

void askToUpgrade(QWidget* parent, State& state, const Navigate& navigate, const QString& env) {
    askForLine(parent, Text::tr("Which PyTorch should %1 move to?").arg(environmentName(env)),
               Text::tr("Leave it empty for the best one, or write a release such as 2.7.1"),
               [&state, navigate, env](const QString& text) {
                   Request request = state.requestFor(env);
                   pinTorch(request, text);
                   planChange(state, navigate, request, Request::Intent::Upgrade);
               });
}

void askToConfigure(QWidget* parent, State& state, const QString& env, const EnvironmentSettings& settings) {
    const auto describe = [=](const Task&) {
        QList<Rows::Row> rows = rowsFor(Mark::ToDo, engine::describeSettings(env, settings));
        rows.first().mark = settings.guard ? Mark::ToDo : Mark::Warning;
        rows.last().mark = settings.hubMirror.isEmpty() ? Mark::ToDo : Mark::Warning;
        return rows;
    };
    const auto save = [=](const Task& task) {
        engine::exclusively([&] { engine::configure(env, settings, task); });
        return std::pair(
            Text::tr("The settings are saved. A terminal that is open already must activate the environment again."),
            rowsFor(Mark::Good, engine::describeSettings(env, settings)));
    };
    confirmChange(parent, {"settingsDialog", environmentName(env), Text::tr("Go ahead?"), Text::tr("Save"), describe,
                           save, [&state] { state.scan(); }});
}

void askToRemove(QWidget* parent, State& state, const QString& env) {
    const auto planned = std::make_shared<Removal>();
    const auto describe = [=](const Task&) {
        *planned = planRemoval(env);
        return rowsFor(Mark::ToDo, planned->lines()) + rowsFor(Mark::Warning, planned->warnings());
    };
    const auto remove = [=](const Task& task) {
        qint64 freed = 0;
        engine::exclusively([&] { freed = removeEnvironment(*planned, task); });
        const QList<Text> kept{Text::tr("Your own files are in %1.").arg(nativePath(planned->keptIn))};
        return std::pair(planned->outcome(freed),
                         rowsFor(Mark::Good, planned->keptIn.isEmpty() ? QList<Text>() : kept));
    };
    confirmChange(parent, {"removeDialog", environmentName(env), Text::tr("Remove %1?").arg(environmentName(env)),
                           Text::tr("Remove"), describe, remove, [&state] { state.scan(); }});
}

void examineWithDoctor(State& state, const Navigate& navigate, const QString& env) {
    DoctorModel& model = DoctorModel::of(state);
    model.setInput({.env = nativePath(env)});
    model.examine();
    navigate(DoctorPage);
}

} // namespace ts::wizard
