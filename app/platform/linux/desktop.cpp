#include "platform/platform.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ts::platform {

bool isInert(const QString& path) {
    return !path.contains(QRegularExpression(R"([$`"\\])"));
}

QString activationCommand(const QString& env) {
    const QString open = '\'' + QString(env).replace('\'', R"('\'')");
    if (const QString command = condaActivation(env); !command.isEmpty())
        return command + open + '\'';
    if (QFile::exists(env + "/bin/python") && (!QFile::exists(env + "/bin/activate") || !isInert(env)))
        return "export PATH=" + open + R"(/bin':"$PATH")";
    return "source " + open + "/bin/activate'";
}

bool openTerminal(const QString& env, QProcessEnvironment variables) {
    // The folder travels in a variable, so no character of its name is ever read as shell code.
    const QString activation =
        QFile::exists(env + "/bin/activate") && isInert(env)
            ? R"(. "$TORCHSETUP_ENV/bin/activate")"
            : R"({ conda activate "$TORCHSETUP_ENV" || PATH="$TORCHSETUP_ENV/bin:$PATH"; } 2>/dev/null)";
    const QStringList shell{"bash", "-c",
                            "exec bash --rcfile <(echo '[ ! -f ~/.bashrc ] || . ~/.bashrc; " + activation + "')"};
    variables.insert("TORCHSETUP_ENV", env);
    return startInTerminal(shell, variables, env);
}

bool startInTerminal(const QStringList& command, const QProcessEnvironment& variables, const QString& folder) {
    const QList<std::pair<QString, QString>> terminals{{"gnome-terminal", "--"},
                                                       {"konsole", "-e"},
                                                       {"xfce4-terminal", "-x"},
                                                       {"x-terminal-emulator", "-e"},
                                                       {"xterm", "-e"}};
    for (const auto& [name, option] : terminals) {
        QProcess process;
        process.setProcessEnvironment(variables);
        process.setProgram(QStandardPaths::findExecutable(name));
        process.setArguments(QStringList{option} + command);
        process.setWorkingDirectory(folder);
        if (!process.program().isEmpty() && process.startDetached())
            return true;
    }
    return false;
}

QString shortcutPath(const QString& /*env*/) {
    return {};
}

bool createShortcut(const QString& /*env*/) {
    return false;
}

bool prefersDark() {
    return qEnvironmentVariable("GTK_THEME").endsWith("dark", Qt::CaseInsensitive);
}

} // namespace ts::platform
