#include "env/activation.h"

#include "env/guard.h"
#include "env/target.h"
#include "probe/environment.h"

#include <QDir>
#include <QStandardPaths>

namespace ts {
namespace {

/// In place of that of another environment, which may be active.
void applyToolchain(QProcessEnvironment& variables, const Toolchain& tools) {
    const auto set = [&](const QString& name, const QString& value) {
        if (value.isEmpty())
            variables.remove(name);
        else
            variables.insert(name, value);
    };
    for (const QString& name : toolchainVariableNames()) {
        const QString mark = replacementMark(name);
        const QString users = variables.contains(mark) ? variables.value(mark).mid(1) : variables.value(name);
        set(name, tools.variables.value(name, users));
        set(mark, tools.variables.contains(name) ? 'x' + users : QString());
    }
    set("PATH", toolchainPath(tools) + variables.value("PATH").remove(variables.value(ownershipMark("PATH"))));
    set(ownershipMark("PATH"), toolchainPath(tools));
}

QProcessEnvironment activatedVariables(const QString& env) {
    if (environmentKind(env) == Environment::Kind::None)
        throw noSuchEnvironment(env);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"PYTHONHOME", "VIRTUAL_ENV"})
        variables.remove(name);
    variables.insert("PATH", activatedPath(env) + QDir::listSeparator() + variables.value("PATH"));
    if (const QString prefix = prefixVariable(env); !prefix.isEmpty())
        variables.insert(prefix, nativePath(env));
    const EnvironmentSettings settings = readRecord(env).value_or(EnvironmentRecord()).settings;
    applyToolchain(variables, settings.toolchain.value_or(Toolchain()));
    const Variables own = settingVariables(env, settings);
    for (const QString& name : settingVariableNames()) {
        // Another environment's activation may have set it.
        if (variables.contains(ownershipMark(name)))
            variables.remove(name);
        variables.remove(ownershipMark(name));
        if (own.contains(name) && variables.value(name).isEmpty()) {
            variables.insert(name, own[name]);
            variables.insert(ownershipMark(name), "1");
        }
    }
    return variables;
}

Error noTerminal() {
    return {"no-terminal", Text::tr("No terminal program was found."),
            Text::tr("Open one yourself, and type the command that activates the environment.")};
}

} // namespace

Variables settingVariables(const QString& env, const EnvironmentSettings& settings) {
    Variables variables{{"UV_INDEX_URL", inertUrl(QUrl(settings.index))},
                        {"HF_ENDPOINT", inertUrl(QUrl(settings.hubMirror))},
                        {"TORCH_CUDA_ARCH_LIST", settings.toolchain.value_or(Toolchain()).archList}};
    if (QFile::exists(constraintsFile(env))) {
        variables["UV_CONSTRAINT"] = constraintsUrl(env);
        variables["PIP_CONSTRAINT"] = isGuardedByPipsFile(env) ? QString() : constraintsUrl(env);
    }
    variables.removeIf([](const auto& variable) { return variable.value().isEmpty(); });
    return variables;
}

QString activatedPath(const QString& env) {
    QStringList folders{QFileInfo(platform::pythonIn(env)).path()};
    if (folders.first() == env)
        folders << env + "/Library/mingw-w64/bin" << env + "/Library/usr/bin" << env + "/Library/bin"
                << env + "/Scripts" << env + "/bin";
    return nativePath(folders.join(QDir::listSeparator()));
}

QString toolchainPath(const Toolchain& tools) {
    return mapped(tools.path,
                  [](const QString& folder) -> QString { return nativePath(folder) + QDir::listSeparator(); })
        .join("");
}

Variables activationChanges(const QString& env) {
    const QProcessEnvironment before = QProcessEnvironment::systemEnvironment();
    const QProcessEnvironment after = activatedVariables(env);
    Variables changes;
    for (const QString& name : before.keys() + after.keys()) {
        if (before.value(name) != after.value(name))
            changes[name] = after.value(name);
    }
    return changes;
}

QString prefixVariable(const QString& env) {
    if (platform::isCondaEnv(env))
        return "CONDA_PREFIX";
    return QFile::exists(env + "/pyvenv.cfg") ? "VIRTUAL_ENV" : "";
}

int runActivated(const QString& env, QStringList command) {
    const QProcessEnvironment variables = activatedVariables(env);
    const QString name = command.takeFirst();
    const QString path = QDir::fromNativeSeparators(name);
    QString program = QStandardPaths::findExecutable(path.contains('/') ? QFileInfo(path).absoluteFilePath() : name,
                                                     variables.value("PATH").split(QDir::listSeparator()));
    if (program.isEmpty())
        throw Error::usage("no-such-program",
                           Text::tr("There is no program “%1” in the environment or on PATH.").arg(name),
                           Text::tr("Check its name, or add the package that brings it."));
    // conda's packages set their own variables in these scripts.
    if (platform::os() == Os::Linux && !QDir(env + "/etc/conda/activate.d").entryList({"*.sh"}).isEmpty()) {
        const QString script = R"(for s in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do )"
                               R"(read_it() { . "$s"; }; read_it >&2 </dev/null; done; exec "$@")";
        command = QStringList{"-c", script, "torchsetup", std::exchange(program, "/bin/bash")} + command;
    }
    if (const auto code = platform::handOver(program, command, variables))
        return *code;
    throw Error("cannot-start", Text::tr("%1 could not be started: %2").arg(nativePath(program), qt_error_string()),
                Text::tr("If the environment was moved or has lost its Python, “torchsetup doctor” says so."));
}

void openActivatedTerminal(const QString& env) {
    // A venv's own script does the activating, so that "deactivate" can take it back.
    const QProcessEnvironment activated = activatedVariables(env);
    const bool hasScript = environmentKind(env) == Environment::Kind::Venv && platform::isInert(env);
    if (!platform::openTerminal(env, hasScript ? QProcessEnvironment::systemEnvironment() : activated))
        throw noTerminal();
}

bool hasJupyter(const QString& env) {
    const Environment found = readEnvironment(env);
    return found.packages.contains("jupyterlab") || found.packages.contains("notebook");
}

void openJupyter(const QString& env) {
    const Environment found = readEnvironment(env);
    const QString module = found.packages.contains("jupyterlab") ? "jupyterlab" : "notebook";
    const bool isProjects = environmentName(env) != QFileInfo(env).fileName();
    const QFileInfo file(found.record && found.record->project ? found.record->project->file : QString());
    const QString elsewhere = file.exists() ? file.path() : QDir::homePath();
    if (!platform::startInTerminal({found.python.path, "-m", module}, activatedVariables(env),
                                   isProjects ? QFileInfo(env).path() : elsewhere))
        throw noTerminal();
}

} // namespace ts
