#include "bundle/gather.h"

#include "platform/platform.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDir>

namespace ts::bundle {

QList<Item> programsFor(Os os, Program running, const Task& task) {
    const bool windows = os == Os::Windows;
    // winget starts the program through a link.
    const QFileInfo self(QFileInfo(QCoreApplication::applicationFilePath()).canonicalFilePath());
    const QDir own = self.dir();
    const QString download = "torchsetup-" + osId(os) + "-x86_64";
    QList<Item> items;
    const auto takeFirst = [&](const QStringList& places, const QString& name) {
        const auto found = std::ranges::find_if(places, [](const QString& path) { return QFileInfo(path).isFile(); });
        if (found != places.end())
            items << itemFor(*found, name, "program", {}, task);
    };
    for (const auto& [program, name] : {std::pair(Program::Console, windows ? "torchsetup.exe" : "torchsetup"),
                                        {Program::Wizard, windows ? "Setup.exe" : "torchsetup-wizard"}}) {
        const QString sibling = own.filePath("../" + osId(os) + '/' + name);
        QStringList places{own.filePath(name), sibling, own.filePath(download + '/' + name),
                           own.filePath("../" + download + '/' + name)};
        // A browser may have renamed it.
        if (program == running && os == platform::os())
            places.prepend(self.filePath());
        // In a build folder, the programs in bin need this system's Qt, and those in linux run anywhere.
        if (!windows && own.dirName() == "bin")
            places.prepend(sibling);
        takeFirst(places, name);
    }
    if (const QString archive = download + ".tar.gz"; items.isEmpty() && !windows)
        takeFirst({own.filePath(archive), own.filePath("../" + archive)}, archive);
    return items;
}

QList<Item> windowsScripts(const Task& task) {
    // resources/CMakeLists.txt has already given these files the encodings and line ends that Windows 7 needs.
    QList<Item> items;
    for (const QString name : {"install.cmd", "probe.cmd"})
        items << itemFor(":/offline/" + name, name, "script", {}, task);
    for (const QString& name : QDir(":/scripts").entryList({"offline_*.py", "verify.py"}))
        items << itemFor(":/scripts/" + name, "scripts/" + name, "script", {}, task);
    return items;
}

Item checksums(const QList<BundleFile>& files, const QString& folder, const Task& task) {
    const QStringList lines = mapped(files, [](const BundleFile& file) { return file.sha256 + "  " + file.path; });
    writeScratchFile(folder + "/SHA256SUMS", lines.join('\n').toLatin1() + '\n');
    return itemFor(folder + "/SHA256SUMS", "SHA256SUMS", "script", {}, task);
}

QString saveProbeScript(const QString& folder) {
    QString path = folder + "/probe.cmd";
    writeFile(path, readFile(":/offline/probe.cmd"));
    return path;
}

} // namespace ts::bundle
