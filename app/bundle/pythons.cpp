#include "bundle/pythons.h"

#include "platform/platform.h"
#include "probe/pythons.h"
#include "steps/standalone.h"
#include "support/home.h"
#include "support/log.h"
#include "support/process.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace ts::bundle {
namespace {

Supply installerOf(const Version& version, const QString& sha256, const Catalog& catalog, const QString& mirror) {
    Supply supply{"python-" + version.str() + "-amd64.exe", sha256};
    const QString path = version.str() + '/' + supply.fileName;
    supply.links << Link{"python.org", QUrl(catalog.sections["pythonInstallers"]["origin"].toString() + path), 4};
    for (const QJsonValue source : catalog.sections["sources"].toArray()) {
        const QString address = source["pythonInstallers"].toString();
        if (!address.isEmpty() && (mirror == "auto" || source["name"] == mirror))
            supply.links << Link{source["name"].toString(), QUrl(address + path), source["connections"].toInt(2)};
    }
    return supply;
}

} // namespace

std::optional<CarriedPython> pythonFor(const Proposal& proposal) {
    const Catalog& catalog = *proposal.catalog;
    const Target& target = proposal.plan.target;
    if (const auto python = catalog.standalone(target.os, target.python); python && !proposal.machine.isOldWindows())
        return CarriedPython{python->version, "python", archiveOf(*python, catalog, proposal.request)};
    for (const QJsonValue file : catalog.sections["pythonInstallers"]["files"].toArray()) {
        const Version version(file["version"].toString());
        if (target.os == Os::Windows && version.series() == target.python)
            return CarriedPython{version, "python-installer",
                                 installerOf(version, file["sha256"].toString(), catalog, proposal.request.mirror)};
    }
    return std::nullopt;
}

Version versionInName(const QString& fileName) {
    static const QRegularExpression version(R"(\d+\.\d+\.\d+)");
    return Version(version.match(fileName).captured());
}

Python hostPython(const Catalog& catalog, const Request& request, const Task& task) {
    for (const Python& python : findPythons(task)) {
        if (python.problem.isEmpty() && python.version >= Version(3, 9))
            return python;
    }
    const auto standalone = catalog.standalone(platform::os(), catalog.preferredPython);
    if (!standalone)
        throw Error("python-needed", Text::tr("No suitable Python is installed."),
                    Text::tr("Making a bundle needs Python 3.9 or later on this PC."));
    return obtainPython(*standalone, catalog, request, task);
}

Python installPython(const QString& installer, const Task& task) {
    const Version version = versionInName(QFileInfo(installer).fileName());
    const QString folder = home::path("pythons/" + version.str());
    task.status(Text::tr("Installing Python %1").arg(version));
    // The launcher would be installed for all users, which asks for an administrator. It is not stopped halfway.
    const Outcome outcome =
        run({.program = installer,
             .arguments = {"/quiet", "/log", nativePath(log::childFile("python-setup")), "InstallAllUsers=0",
                           "TargetDir=" + nativePath(folder), "PrependPath=0", "Include_launcher=0", "Include_test=0",
                           "AssociateFiles=0", "Shortcuts=0"},
             .logName = "python-installer"},
            Task());
    return workingPython(folder, outcome.tail(), task);
}

} // namespace ts::bundle
