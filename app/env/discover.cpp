#include "env/discover.h"

#include "journal/known.h"
#include "probe/environment.h"
#include "support/files.h"
#include "support/home.h"

#include <QDir>
#include <QStandardPaths>

#include <future>

namespace ts {
namespace {

constexpr qsizetype mostEnvironments = 100;
constexpr qsizetype mostSubfolders = 500;

bool isEnvironment(const QString& folder) {
    return QFile::exists(folder + "/pyvenv.cfg") ||
           (QFile::exists(folder + "/conda-meta") && QFile::exists(platform::pythonIn(folder)));
}

/// Environments at or below a folder, which is searched no deeper than `depth`.
QStringList environmentsUnder(const QString& folder, int depth) {
    if (isEnvironment(folder))
        return QStringList{folder} + (depth > 0 ? environmentsUnder(folder + "/envs", 1) : QStringList());
    QStringList found;
    const auto filter = QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QString& name : depth > 0 ? QDir(folder).entryList(filter).mid(0, mostSubfolders) : QStringList())
        found << environmentsUnder(QDir(folder).filePath(name), depth - 1);
    return found;
}

/// A folder that a search turns up may have been downloaded or copied, and then holds a stranger's programs. One that
/// was made here names its own path, and on Linux a venv's interpreter is a link to a Python outside it.
bool wasMadeHere(const QString& folder) {
    const QFileInfo python(platform::pythonIn(folder));
    const bool isVenv = QFile::exists(folder + "/pyvenv.cfg");
    if ((folder + '/').startsWith(QStandardPaths::writableLocation(QStandardPaths::DownloadLocation) + '/') ||
        (isVenv && platform::os() == Os::Linux &&
         python.canonicalFilePath().startsWith(QFileInfo(folder).canonicalFilePath() + '/')))
        return false;
    const QString maker = isVenv ? python.path() + "/activate" : folder + "/conda-meta/history";
    return decodeText(readFile(maker)).contains(nativePath(folder), Qt::CaseInsensitive);
}

/// Those that the user, a variable, conda or our own list names.
QStringList namedEnvironments(QStringList folders) {
    folders << mapped(journal::knownEnvironments(), &journal::KnownEnvironment::folder);
    for (const char* variable : {"VIRTUAL_ENV", "CONDA_PREFIX"})
        folders << userPath(qEnvironmentVariable(variable));
    folders << platform::defaultEnvFolder() << platform::condaFolders();
    folders.removeAll(QString());
    QStringList environments;
    for (const QString& folder : folders)
        environments << (QFile::exists(recordPath(folder)) && !isEnvironment(folder)
                             ? QStringList{folder} // a portable Python that we have changed
                             : environmentsUnder(folder, isEnvironment(folder) ? 1 : 0));
    return environments + environmentsUnder(QDir::home().filePath(".conda/envs"), 2);
}

QStringList searchedEnvironments() {
    QStringList found = environmentsUnder(QDir::currentPath(), 1) + environmentsUnder(QDir::homePath(), 2);
    for (const char* place : {".local/share/virtualenvs", ".cache/pypoetry/virtualenvs", "PycharmProjects", "Desktop",
                              "Documents", "projects", "AppData/Local/pypoetry/Cache/virtualenvs"})
        found << environmentsUnder(QDir::home().filePath(place), 2);
    found.removeDuplicates();
    return found;
}

QStringList interpreters(const QStringList& named, QStringList& strangers) {
    QStringList environments = namedEnvironments(named);
    for (const QString& folder : searchedEnvironments())
        (environments.contains(folder) || wasMadeHere(folder) ? environments : strangers) << folder;

    const QStringList programs =
        mapped(environments + platform::subfolders(home::path("pythons"), "3*"), platform::pythonIn);
    QStringList distinct;
    QSet<QString> seen;
    for (const QString& program : programs + platform::pythonCandidates()) {
        // A virtual environment's interpreter is a link to its base's, and yet another environment.
        const QString parent = QDir::cleanPath(program + "/../..");
        const QString identity =
            QFileInfo(QFile::exists(parent + "/pyvenv.cfg") ? parent : program).canonicalFilePath();
        if (!identity.isEmpty() && !seen.contains(identity.toLower()))
            distinct << program;
        seen << identity.toLower();
    }
    return distinct.mid(0, mostEnvironments);
}

} // namespace

QString interpreterOf(const QString& path) {
    const QString program = platform::programName("python");
    if (const QFileInfo file(path); file.isFile() && file.isExecutable() && file.fileName().startsWith("python"))
        return path;
    for (const QString& candidate : {platform::pythonIn(path), path + '/' + program, path + "/bin/python3"}) {
        if (QFileInfo(candidate).isFile())
            return candidate;
    }
    if (QFile::exists(path + "/pyvenv.cfg"))
        return platform::pythonIn(path);
    throw Error::noEnvironment(
        path, Text::tr("Name the environment's own folder, or none to have the doctor look for all of them."));
}

QStringList environmentFolders() {
    return namedEnvironments({}) + searchedEnvironments();
}

FoundEnvironments findEnvironments(const QStringList& folders, const Task& task) {
    constexpr qsizetype atOnce = 6;
    FoundEnvironments found;
    const QStringList programs = interpreters(folders, found.strangers);
    for (qsizetype first = 0; first < programs.size(); first += atOnce) {
        std::vector<std::future<Environment>> answers;
        for (const QString& python : programs.mid(first, atOnce))
            answers.push_back(std::async(std::launch::async, inspectEnvironment, python, task.silent()));
        for (auto& answer : answers) {
            const Environment env = answer.get();
            // A launcher or a shim answers for a Python that is listed already.
            if (std::ranges::none_of(found.inspected, [&](const Environment& other) {
                    return other.folder == env.folder && other.python.version == env.python.version;
                }))
                found.inspected << env;
        }
    }
    return found;
}

QString onPath(const QString& name) {
    const QStringList folders = platform::pathFolders();
    const QString program = folders.isEmpty() ? QString() : QStandardPaths::findExecutable(name, folders);
    return program.contains("/WindowsApps/", Qt::CaseInsensitive) ? QString() : program;
}

} // namespace ts
