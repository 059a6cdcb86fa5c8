#include "wizard/project/project_parts.h"

#include "wizard/widgets/controls.h"

#include <QCheckBox>

namespace ts::wizard {

void useProject(State& state, const QString& path) {
    state.choose([&](Request& request) {
        const auto usualFolder = [&](const QString& project) {
            if (!project.isEmpty())
                return projectEnvFolder(project);
            return request.usesConda() ? platform::namedCondaEnv() : platform::defaultEnvFolder();
        };
        ProjectRequest& project = request.project;
        if (request.envDir == usualFolder(project.path) ||
            (!request.useExisting && request.envDir == engine::freeEnvFolder())) {
            request.envDir = usualFolder(path);
            request.useExisting = !path.isEmpty() && borrowsPython(request.envDir);
        }
        request.requirementsFile.clear();
        project.path = path;
        project.extras.clear();
        project.isTrusted = false;
    });
}

QStringList splitRequirements(const QString& text) {
    // A space or a comma ends a requirement only before the next one's name.
    static const QRegularExpression between(R"((?<![<>=~@;])[\s,，]+(?=[A-Za-z./])(?![^\[]*\]))");
    return text.split(between, Qt::SkipEmptyParts);
}

QWidget* makePresetRow(State& state) {
    QList<QWidget*> widgets{makeLabel(Text::tr("Also install"), "strong")};
    const QJsonObject presets = state.catalog().sections["presets"].toObject();
    for (const QString& name : presets.keys()) {
        widgets << makeSwitch(
            state, Text::fromData(presets[name]["title"].toString()), qPrintable("preset-" + name),
            [name](const Request& request) { return request.project.presets.contains(name); },
            [name](Request& request, bool on) {
                request.project.presets.removeAll(name);
                if (on)
                    request.project.presets << name;
            });
        widgets.last()->setToolTip(Text::fromData(presets[name]["about"].toString()).str());
    }
    return makeRow(widgets);
}

ProjectCard::ProjectCard(State& state)
    : Card(stepTitle("packages"), {}), m_state(state),
      m_consent(new QCheckBox(Text::tr("I trust this project, and agree to this").str())) {
    m_consent->setObjectName("consent");
    connect(m_consent, &QCheckBox::clicked, this, [&state](bool on) { state.trustProject(on); });
    layout()->addWidget(m_rows);
    layout()->addWidget(m_consent);
}

void ProjectCard::refresh() {
    const Plan* plan = m_state.plan();
    setHidden(plan == nullptr || !plan->project);
    if (plan == nullptr || !plan->project)
        return;
    const ProjectPlan& project = *plan->project;
    QList<Rows::Row> rows{{Mark::ToDo, Text::tr("Install"), {}, project.packageList()}};
    for (const Lift& lift : project.lifted)
        rows << Rows::Row{Mark::Warning, Text::tr("Moved"), {}, lift.title() + lift.reason};
    for (const LeftOut& package : project.missing())
        rows << Rows::Row{
            Mark::Warning, Text::tr("Left out"), {}, Text::tr("%1: %2").arg(package.name, package.reason)};
    if (const Text unneeded = project.unneededList(); !unneeded.isEmpty())
        rows << Rows::Row{Mark::Neutral, Text::tr("Note"), {}, unneeded};
    const bool isTrusted = m_state.request().project.isTrusted;
    for (const Text& line : project.consentLines())
        rows << Rows::Row{isTrusted ? Mark::Good : Mark::Warning, Text::tr("Consent"), {}, line};
    m_rows->set(rows);
    m_consent->setChecked(isTrusted);
    m_consent->setHidden(!project.needsConsent() || m_state.isInstalling() || m_state.result());
}

} // namespace ts::wizard
