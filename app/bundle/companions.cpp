#include "bundle/gather.h"

#include "platform/platform.h"
#include "support/files.h"

#include <QCoreApplication>
#include <QDir>

namespace ts::bundle {
namespace {

Item itemOf(const QString& path, const QByteArray& bytes) {
    platform::Sha256 hash;
    hash.add(bytes);
    return {{path, "script", bytes.size(), hash.hex()}, {}, bytes};
}

/// resources/CMakeLists.txt has already given these files the encodings and line ends that Windows 7 needs.
Item offlineItem(const QString& name) {
    return itemOf(name, readFile(":/offline/" + name));
}

} // namespace

QList<Item> programsFor(Os os, Program running, const Task& task) {
    const bool windows = os == Os::Windows;
    const QDir own(QCoreApplication::applicationDirPath());
    QList<Item> items;
    for (const auto& [program, name] : {std::pair(Program::Console, windows ? "torchsetup.exe" : "torchsetup"),
                                        {Program::Wizard, windows ? "Setup.exe" : "torchsetup-wizard"}}) {
        QStringList places{own.filePath(name), own.filePath("../" + osId(os) + '/' + name)};
        // A browser may have renamed it.
        if (program == running && os == platform::os())
            places.prepend(QCoreApplication::applicationFilePath());
        const auto found = std::ranges::find_if(places, [](const QString& path) { return QFileInfo(path).isFile(); });
        if (found != places.end())
            items << itemFor(*found, name, "program", {}, task);
    }
    return items;
}

QList<Item> windowsScripts() {
    QList<Item> items{offlineItem("install.cmd"), offlineItem("probe.cmd")};
    for (const QString& name : QDir(":/scripts").entryList({"offline_*.py", "verify.py"}))
        items << itemOf("scripts/" + name, readFile(":/scripts/" + name));
    return items;
}

Item readMe() {
    return offlineItem("README.txt");
}

Item checksums(const QList<BundleFile>& files) {
    QString text;
    for (const BundleFile& file : files)
        text += file.sha256 + "  " + file.path + '\n';
    return itemOf("SHA256SUMS", text.toLatin1());
}

QString saveProbeScript(const QString& folder) {
    QString path = folder + "/probe.cmd";
    writeFile(path, offlineItem("probe.cmd").bytes);
    return path;
}

} // namespace ts::bundle
