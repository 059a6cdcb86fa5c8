#include "steps/standalone.h"

#include "platform/platform.h"
#include "probe/pythons.h"
#include "steps/tools.h"
#include "support/archive.h"
#include "support/home.h"

#include <QDir>

namespace ts {
namespace {

void unpackPython(const QString& archive, const QString& folder, const Task& task) {
    const QString staging = home::path("pythons/unpacking");
    QDir(staging).removeRecursively();
    unpackArchive(archive, staging, std::identity(), task);
    QDir(folder).removeRecursively();
    if (!platform::replaceFile(staging + "/python", folder))
        throw Error::cannotWrite(folder, qt_error_string());
    QDir(staging).removeRecursively();
}

} // namespace

Supply archiveOf(const StandalonePython& python, const Catalog& catalog, const Request& request) {
    return {"python-" + python.version.str() + ".tar.gz", python.sha256, -1,
            Sources(catalog, request, {}).pythonLinks(python)};
}

Python obtainPython(const StandalonePython& standalone, const Catalog& catalog, const Request& request,
                    const Task& task) {
    const QString folder = home::path("pythons/" + standalone.version.str());
    if (Python there = inspectPython(platform::pythonIn(folder), task); there.problem.isEmpty())
        return there;

    QString archive;
    try {
        archive = obtain({archiveOf(standalone, catalog, request)}, request, task).first();
    } catch (Error& error) {
        if (!request.offline)
            error.message = Text::tr("Python %1 could not be downloaded.").arg(standalone.version) + error.message;
        error.advice = error.advice + Text::tr("Or install 64-bit Python %1 yourself, and TorchSetup will use it.")
                                          .arg(standalone.version.series());
        throw;
    }
    task.status(Text::tr("Unpacking Python %1").arg(standalone.version));
    unpackPython(archive, folder, task);
    return workingPython(folder, {}, task);
}

Python workingPython(const QString& folder, const QString& details, const Task& task) {
    Python python = inspectPython(platform::pythonIn(folder), task);
    if (!python.problem.isEmpty())
        throw Error("bad-python",
                    Text::tr("The Python at %1 cannot be used.").arg(nativePath(python.path)) + python.problemText(),
                    Text::tr("Check that a virus scanner is not blocking it, then try again."), details);
    return python;
}

} // namespace ts
