// The host compilers that nvcc could use: each GCC on PATH, and each toolset of each Visual Studio.
#include "model/json.h"
#include "model/toolchain.h"
#include "probe/probe.h"
#include "support/process.h"

#include <QDir>
#include <QRegularExpression>

namespace ts {
namespace {

constexpr std::chrono::seconds compilerPatience(10);

QList<HostCompiler> findGccs(const Task& task) {
    static const QRegularExpression gxx(R"(^g\+\+(-\d+(\.\d+)?)?$)");
    QList<HostCompiler> compilers;
    QSet<QString> seen;
    for (const QString& folder : platform::pathFolders()) {
        // An activated environment's launchers stand for a compiler that is listed under its own name.
        for (const QString& name : folder.contains(toolchainFolderName)
                                       ? QStringList()
                                       : QDir(folder).entryList({"g++*"}, QDir::Files | QDir::Executable).filter(gxx)) {
            const QString path = folder + '/' + name;
            const QString real = QFileInfo(path).canonicalFilePath();
            // ccache's links run the next g++ on PATH, which in an activated environment would be our launcher again.
            if (seen.contains(real) || !QFileInfo(real).fileName().contains("++"))
                continue;
            seen << real;
            // GCC 7 and later answer the first flag, and earlier ones the second.
            const Outcome outcome = run({path, {"-dumpfullversion", "-dumpversion"}, {}, compilerPatience}, task);
            if (const Version version(outcome.output.trimmed()); outcome.ok() && !version.isNull())
                compilers << HostCompiler{path, version, "GCC"};
        }
    }
    return compilers;
}

QList<HostCompiler> findToolsets(const Task& task) {
    const QString vswhere = QDir::fromNativeSeparators(qEnvironmentVariable("ProgramFiles(x86)")) +
                            "/Microsoft Visual Studio/Installer/vswhere.exe";
    if (!QFile::exists(vswhere))
        return {};
    // Without "-products *" the Build Tools are missed.
    const Outcome outcome =
        run({vswhere, {"-products", "*", "-prerelease", "-format", "json", "-utf8"}, {}, compilerPatience}, task);
    QList<HostCompiler> compilers;
    for (const QJsonValue instance : QJsonDocument::fromJson(outcome.output.toUtf8()).array()) {
        const QString folder = QDir::fromNativeSeparators(instance["installationPath"].toString());
        for (const QString& toolset : platform::subfolders(folder + "/VC/Tools/MSVC", "14.*")) {
            if (QFile::exists(toolset + "/bin/Hostx64/x64/cl.exe"))
                compilers << HostCompiler{folder, Version(toolset.section('/', -1)),
                                          instance["displayName"].toString()};
        }
    }
    std::ranges::stable_sort(compilers, std::greater(), &HostCompiler::version);
    return compilers;
}

} // namespace

QList<HostCompiler> findCompilers(const Task& task) {
    return platform::os() == Os::Windows ? findToolsets(task) : findGccs(task);
}

} // namespace ts
