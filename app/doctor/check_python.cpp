#include "doctor/checks.h"
#include "doctor/rules.h"
#include "support/files.h"
#include "support/process.h"

#include <QDir>
#include <QRegularExpression>

namespace ts::doctor {

Faults checkInterpreter(const Environment& env) {
    const QString python = nativePath(env.python.path);
    if (env.python.version.isNull()) {
        Faults faults = diagnoseText(env.python.output);
        return faults.isEmpty()
                   ? Faults{{"python-not-found", Text::tr("%1 does not start.").arg(python) + env.python.output}}
                   : faults;
    }
    if (env.python.problem == "32-bit")
        return {{"python-32bit", Text::tr("%1 is a 32-bit program.").arg(python)}};
    if (env.python.problem == "no-ssl" && !env.torch().isPresent())
        return {{"ssl-module-missing", Text::tr("%1 fails to import ssl.").arg(python)}};
    return {};
}

Faults checkLeftovers(const Environment& env) {
    // pip renames what it is about to remove, with ~ or - for the first letter, and other signs for the next ones.
    static const QRegularExpression leftover(R"(^[~-]([-~.=%\do]rch|[-~.=%\d]{2}ch|[-~.=%\du]nctorch))");
    Faults faults;
    for (const QString& site : env.python.sites) {
        for (const QFileInfo& entry : QDir(site).entryInfoList({"~*", "-*"}, QDir::Dirs | QDir::NoSymLinks)) {
            if (entry.fileName().contains(leftover))
                faults << Fault{
                    .cause = "access-denied",
                    .evidence = Text::tr("An interrupted pip has left %1 behind.").arg(nativePath(entry.filePath())),
                    .remedy = {Remedy::Kind::SetAside, entry.filePath()},
                    .ownFix = Text::tr("Close every Python, notebook and editor, and delete that folder.")};
        }
    }
    return faults;
}

Faults checkShadows(const QString& folder) {
    QStringList folders{folder};
    for (const QString& entry : qEnvironmentVariable("PYTHONPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts))
        folders << userPath(entry);
    folders.removeDuplicates();
    Faults faults;
    for (const QString& place : folders) {
        for (const QString name : {"torch", "torchvision", "torchaudio", "numpy"}) {
            // A folder without __init__.py loses to the real package, and one that pip filled is the real package.
            const QString path = QDir(place).filePath(name);
            const bool isFile = QDir(place).entryList({name + ".py"}, QDir::Files | QDir::CaseSensitive).size() == 1;
            const bool isPackage =
                QFile::exists(path + "/__init__.py") && QDir(place).entryList({name + "-*-info"}).isEmpty();
            if (isFile || isPackage)
                faults << Fault{
                    "torch-shadowed",
                    Text::tr("“import %1” would load %2.").arg(name, nativePath(isFile ? path + ".py" : path)),
                    isFile ? Remedy{Remedy::Kind::Rename, path + ".py"} : Remedy()};
        }
    }
    return faults;
}

PipCheck checkPip(const Task& task) {
    static const QRegularExpression banner(R"((?m)^pip \S+ from (.+)[/\\]pip \(python ([\d.]+)\))");
    const QString python = onPath("python").isEmpty() ? onPath("python3") : onPath("python");
    if (python.isEmpty())
        return {};
    const Environment env = inspectEnvironment(python, task);
    const auto isOwn = [&](const QString& site) {
        return std::ranges::any_of(env.python.sites,
                                   [&](const QString& own) { return QFileInfo(own) == QFileInfo(site); });
    };
    PipCheck check;
    QString reported;
    for (const char* name : {"pip", "pip3"}) {
        const QString pip = onPath(name);
        if (pip.isEmpty() || env.python.version.isNull())
            continue;
        const auto match = banner.match(
            run({.program = pip, .arguments = {"--version"}, .timeout = std::chrono::seconds(60)}, task).output);
        const QString site = match.captured(1);
        if (!match.hasMatch() || site == reported ||
            (isOwn(site) && Version(match.captured(2)) == env.python.version.series()))
            continue;
        reported = site;
        const bool strayed = !env.torch().isPresent() && QFile::exists(site + "/torch");
        (strayed ? check.faults : check.risks)
            << Fault{"wrong-interpreter", Text::tr("%1 installs into %2, but python is %3, which does not look there.")
                                              .arg(QString(name), site, nativePath(python))};
    }
    return check;
}

} // namespace ts::doctor
