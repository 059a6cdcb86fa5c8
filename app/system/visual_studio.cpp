// Microsoft's Build Tools, and the variables that select one toolset of a Visual Studio.
#include "fetch/fetch.h"
#include "journal/tree.h"
#include "model/json.h"
#include "probe/probe.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "support/process.h"
#include "system/installers.h"
#include "system/parts.h"

#include <QDir>

namespace ts {
namespace {

enum BuildToolsExit {
    Installed = 0,
    InstallerIsRunning = 1001,
    StudioIsOpen = 1003,
    PermissionRefused = 1223,
    Stopped = 1602,
    Restarting = 1641,
    DownloadFailed = 5003,
    StoppedEarly = 5004,
    MachineUnfit = 5007
};

QStringList buildToolsArguments(const Catalog& catalog, const Version& toolset) {
    QStringList components = json::strings(catalog.sections["buildTools"]["components"]);
    for (const QJsonValue row : catalog.sections["fetchedCompilers"]["windows"].toArray()) {
        if (json::version(row["version"]) == toolset)
            components << row["component"].toString();
    }
    components.removeDuplicates();
    // torch.compile refuses a compiler that does not speak English.
    QStringList arguments{"--passive", "--wait", "--norestart", "--nocache", "--addProductLang", "en-US"};
    for (const QString& component : components)
        arguments << "--add"
                  << "Microsoft.VisualStudio." + component;
    return arguments;
}

Error buildToolsFailure(int code) {
    const Text what = Text::tr("The installer of the Build Tools ended with code %1.").arg(code);
    switch (code) {
    case PermissionRefused:
    case Stopped:
    case StoppedEarly:
        return {"permission-declined", Text::tr("The install of the Build Tools was declined or cancelled."),
                Text::tr("Try again and choose Yes, or ask an administrator to install it.")};
    case InstallerIsRunning:
    case StudioIsOpen:
        return {"installer-failed", what, Text::tr("Close Visual Studio and its installer, and try again.")};
    case DownloadFailed:
        return {"installer-failed", what,
                Text::tr("It could not download its parts. Check the network, and try again.")};
    case MachineUnfit:
        return {"installer-failed", what, Text::tr("This PC does not meet its requirements. Update Windows first.")};
    default:
        return {"installer-failed", what, Text::tr("Open the Visual Studio Installer, which shows what went wrong.")};
    }
}

} // namespace

HostCompiler installBuildTools(const SystemWork& work, const Version& toolset, const Task& task) {
    const Catalog& catalog = *work.proposal.catalog;
    const QUrl url(catalog.sections["buildTools"]["url"].toString());
    const QString download = fetchOne({LockedFile::Role::Runtime, url.fileName(), {}, -1, {{"Microsoft", url, 4}}},
                                      work.proposal.request, task);
    // A copy, since the elevated installer may not reach a share, and nobody else can then change what was checked.
    const ScratchFolder folder(home::path("tools/installer"));
    const QString installer = folder.filePath(url.fileName());
    journal::copyFile(download, installer);
    if (!sys::isSignedBy("Microsoft Corporation", installer, download))
        throw Error("bad-signature", Text::tr("The downloaded file is not signed by Microsoft, so it was not run."),
                    Text::tr("Try again later."));
    task.status(Text::tr("Installing the Build Tools, which can take half an hour. Please allow it if Windows asks."));
    const journal::Journal entry = recordInstaller(work.run, "compiler");
    const int code =
        platform::runElevated(installer, buildToolsArguments(catalog, toolset), task).value_or(PermissionRefused);
    log::info("The installer of the Build Tools ended with " + QString::number(code));
    if (code == PermissionRefused)
        entry.discard();
    if (code == ExitRestart || code == Restarting) {
        work.report.restartNeeded = true;
        task.warn(Text::tr("Restart the computer to finish installing the Build Tools."));
    } else if (code != Installed) {
        throw buildToolsFailure(code);
    }
    const auto found = hostCompilerRange(work.proposal).choose(findCompilers(task));
    if (!found)
        throw buildToolsFailure(code);
    return *found;
}

QMap<QString, QString> toolsetVariables(const HostCompiler& compiler, const Task& task) {
    const QString script = compiler.path + "/VC/Auxiliary/Build/vcvarsall.bat";
    const QString system = qEnvironmentVariable("SystemRoot") + "\\System32";
    const ScratchFolder folder;
    // The script's path travels in a variable, so that it needs no quoting and no code page.
    writeScratchFile(folder.filePath("toolset.cmd"),
                     "@echo off\r\ncall \"%TORCHSETUP_VCVARS%\" x64 -vcvars_ver=" + compiler.version.str().toLatin1() +
                         "\r\nset INCLUDE\r\nset LIB\r\nset PATH\r\n");
    // It starts from a bare prompt, also where this program was started from another toolset's.
    Command command{system + "\\cmd.exe", {"/d", "/c", ".\\toolset.cmd"}, {}, std::chrono::minutes(3)};
    command.environment = {{"TORCHSETUP_VCVARS", nativePath(script)},
                           {"VSCMD_SKIP_SENDTELEMETRY", "1"},
                           {"PATH", system},
                           {"INCLUDE", ""},
                           {"LIB", ""},
                           {"LIBPATH", ""},
                           {"VSCMD_VER", ""},
                           {"VSINSTALLDIR", ""},
                           {"VCToolsVersion", ""},
                           {"__VSCMD_PREINIT_PATH", ""}};
    command.folder = folder.path();
    const Outcome outcome = run(command, task);
    QMap<QString, QString> variables;
    for (const QString& line : outcome.output.split('\n')) {
        QStringList folders = line.section('=', 1).split(';', Qt::SkipEmptyParts);
        folders.removeAll(system);
        if (const QString name = line.section('=', 0, 0).toUpper();
            QStringList{"INCLUDE", "LIB", "PATH"}.contains(name))
            variables[name] = folders.join(';');
    }
    const QString headers = variables["INCLUDE"].toLower();
    if (!headers.contains(compiler.version.str()) || !headers.contains("ucrt"))
        throw Error("compiler-unusable", Text::tr("%1 is incomplete, or lacks the Windows SDK.").arg(compiler.name()),
                    Text::tr("In the Visual Studio Installer, add “Desktop development with C++”."), outcome.tail());
    return variables;
}

} // namespace ts
