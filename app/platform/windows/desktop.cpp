#include "platform/platform.h"
#include "platform/windows/win32.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <shlobj.h>

namespace ts::platform {

namespace {

/// conda's environments and portable Pythons have no activation script of their own.
bool hasScript(const QString& env) {
    return !QFile::exists(env + "/python.exe") && isInert(env);
}

QString onPath(const QString& folder) {
    return R"(set "PATH=)" + folder + ';' + folder + R"(\Library\bin;)" + folder + R"(\Scripts;%PATH%")";
}

/// Relative to the environment, where the terminal starts: cmd never parses the folder's name.
QString activation(const QString& env) {
    return "/d /k " + (hasScript(env) ? R"(Scripts\activate.bat)" : onPath("%CD%"));
}

QString commandPrompt() {
    return nativePath(systemFolder() + "/cmd.exe");
}

bool startInConsole(QProcess& process, const QProcessEnvironment& variables, const QString& folder) {
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
        arguments->flags = CREATE_UNICODE_ENVIRONMENT | CREATE_NEW_CONSOLE;
        arguments->inheritHandles = false;
        arguments->startupInfo->dwFlags = 0;
    });
    return process.startDetached();
}

} // namespace

bool isInert(const QString& path) {
    return !path.contains(QRegularExpression("[&^%]"));
}

QString activationCommand(const QString& env) {
    if (const QString command = condaActivation(env); !command.isEmpty())
        return command + '"' + nativePath(env) + '"';
    return hasScript(env) ? '"' + nativePath(env + "/Scripts/activate.bat") + '"' : onPath(nativePath(env));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux's adds a variable
bool openTerminal(const QString& env, QProcessEnvironment variables) {
    QProcess process;
    process.setProgram(commandPrompt());
    process.setNativeArguments(activation(env));
    return startInConsole(process, variables, env);
}

bool startInTerminal(const QStringList& command, const QProcessEnvironment& variables, const QString& folder) {
    QProcess process;
    process.setProgram(command.first());
    process.setArguments(command.mid(1));
    return startInConsole(process, variables, folder);
}

QString shortcutPath(const QString& env) {
    // Two environments may share a folder name, so all but the default one carry a mark of their path.
    const QString mark = Sha256::of(env.toLower().toUtf8()).left(4);
    const QString name = env == defaultEnvFolder() ? "PyTorch" : "PyTorch (" + QDir(env).dirName() + ", " + mark + ')';
    return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/TorchSetup/" + name + ".lnk";
}

bool createShortcut(const QString& env) {
    const QString path = shortcutPath(env);
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    IShellLinkW* link = nullptr;
    IPersistFile* file = nullptr;
    bool saved = false;
    if (QDir().mkpath(QFileInfo(path).path()) &&
        SUCCEEDED(CoCreateInstance(CLSID_ShellLink, nullptr, CLSCTX_INPROC_SERVER, IID_IShellLinkW,
                                   reinterpret_cast<void**>(&link)))) {
        link->SetPath(wide(commandPrompt()));
        link->SetArguments(wide(activation(env)));
        link->SetWorkingDirectory(wide(nativePath(env)));
        link->SetIconLocation(wide(nativePath(pythonIn(env))), 0);
        if (SUCCEEDED(link->QueryInterface(IID_IPersistFile, reinterpret_cast<void**>(&file)))) {
            saved = SUCCEEDED(file->Save(wide(nativePath(path)), TRUE));
            file->Release();
        }
        link->Release();
    }
    if (SUCCEEDED(com))
        CoUninitialize();
    return saved;
}

bool prefersDark() {
    const QSettings theme(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          QSettings::NativeFormat);
    return theme.value("AppsUseLightTheme", 1).toInt() == 0;
}

} // namespace ts::platform
