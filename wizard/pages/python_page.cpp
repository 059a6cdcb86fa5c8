#include "wizard/pages/step_page.h"
#include "wizard/widgets/controls.h"
#include "wizard/widgets/folder_field.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace ts::wizard {
namespace {

/// A folder that the user has not chosen follows the kind of environment.
void useConda(Request& request, bool conda) {
    const auto usual = [](bool named) { return named ? platform::namedCondaEnv() : platform::defaultEnvFolder(); };
    if (request.envDir == usual(!conda) || (conda && !request.useExisting && request.envDir == engine::freeEnvFolder()))
        request.envDir = usual(conda);
    request.manager = conda ? "conda" : "venv";
    request.managerIsChosen = true;
    if (!conda)
        request.condaChannel.clear();
}

QWidget* makeCondaChoices(State& state) {
    QWidget* packages = makeSwitch(
        state, Text::tr("Install PyTorch as conda packages, not as wheels"), "condaPackages",
        [](const Request& request) { return !request.condaChannel.isEmpty(); },
        [](Request& request, bool on) { request.condaChannel = on ? "conda-forge" : ""; });
    QWidget* channel = makeEither(
        state, QString("conda-forge"), Text::tr("The pytorch channel (up to 2.5.1)"), "pytorchChannel",
        [](const Request& request) { return request.condaChannel == "pytorch"; },
        [](Request& request, bool on) { request.condaChannel = on ? "pytorch" : "conda-forge"; });
    return makeGroup(
        state, [&state] { return state.request().usesConda(); },
        {packages, makeGroup(state, [&state] { return !state.request().condaChannel.isEmpty(); }, {channel})});
}

class PythonStepPage : public StepPage {
public:
    explicit PythonStepPage(State& state)
        : StepPage(state, {"python", "runtime"},
                   Text::tr("PyTorch is a Python package. It goes into an environment of its own, so your other "
                            "Pythons stay as they are."),
                   pythonFindings) {
        m_python->setObjectName("python");
        m_python->setAccessibleName("Python");
        m_python->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_python->setMinimumContentsLength(45);
        connect(m_python, &QComboBox::activated, this, [this, &state] {
            const QStringList picked = m_python->currentData().toStringList();
            state.choose([&](Request& request) {
                request.python = VersionSpec(picked.value(0));
                request.pythonPath = picked.value(1);
            });
        });
        addChoices(new Card(Text::tr("Choices"),
                            {makeRow({makeLabel(QString("Python"), "strong"), m_python}),
                             makeEither(state, Text::tr("A venv (Python's own kind)"), Text::tr("A conda environment"),
                                        "conda", &Request::usesConda, useConda),
                             makeCondaChoices(state), makeFolderField(state)}));
    }

    void refresh() override {
        StepPage::refresh();
        const Machine* machine = state().machine();
        if (machine == nullptr || m_python->view()->isVisible())
            return;
        m_python->clear();
        const auto offer = [&](const Text& label, const QString& version, const QString& path) {
            m_python->addItem(label.str(), QStringList{version, path});
        };
        offer(Text::tr("Automatic"), {}, {});
        for (const Python& python : machine->pythons) {
            if (python.problem.isEmpty())
                offer(Text::tr("%1, in %2").arg(python.version, nativePath(python.path)), {}, python.path);
        }
        for (const StandalonePython& python : state().catalog().pythons) {
            if (python.os == machine->os)
                offer(Text::tr("%1, downloaded if need be").arg(python.version.series()), python.version.series().str(),
                      {});
        }
        const Request& request = state().request();
        const QStringList current{request.python.str(), request.pythonPath};
        if (m_python->findData(current) < 0)
            offer(request.python.str() + nativePath(request.pythonPath), current[0], current[1]);
        m_python->setCurrentIndex(m_python->findData(current));
    }

private:
    QComboBox* m_python = new QComboBox;
};

} // namespace

Page* makePythonPage(State& state) {
    return new PythonStepPage(state);
}

} // namespace ts::wizard
