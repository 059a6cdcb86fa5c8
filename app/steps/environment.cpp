#include "steps/environment.h"

#include "model/error.h"
#include "platform/conda.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/home.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ts::environment {
namespace {

QString recordPath(const QString& env) {
    return env + "/torchsetup.json";
}

Error notOurs(const QString& env, const Text& advice) {
    return Error::usage(
        "folder-not-empty",
        Text::tr("%1 is not empty, and TorchSetup did not make it. It was left as it is.").arg(nativePath(env)),
        advice);
}

} // namespace

Kind kindOf(const QString& env) {
    const QFileInfo python(platform::pythonIn(env));
    const QDir folder(env);
    if (env.isEmpty())
        return Kind::None;
    if (platform::isCondaEnv(env))
        return Kind::Conda;
    if (folder.exists("pyvenv.cfg") && python.dir().exists())
        return Kind::Venv;
    if (!python.isFile() || QStringList{"/", "/usr", "/usr/local"}.contains(folder.canonicalPath()))
        return Kind::None;
    const auto hasLibrary = [](const QString& site) {
        const QDir library = QFileInfo(site).dir();
        return library.exists("os.py") && !library.exists("EXTERNALLY-MANAGED");
    };
    const bool isPortable = !folder.entryList({"python3*.zip", "python*._pth"}, QDir::Files).isEmpty();
    return isPortable || std::ranges::any_of(platform::sitePackagesIn(env), hasLibrary) ? Kind::Plain : Kind::None;
}

void checkTarget(const QString& env) {
    const Text another = Text::tr("Choose a new or empty folder that you may write to.");
    const QString shown = nativePath(env);
    static const QRegularExpression notOnWindows(R"([<>"|?*]|.{2,}:|[. ](/|$))");
    const bool illegal = env.contains(QRegularExpression(R"([\x00-\x1f])")) ||
                         (platform::os() == Os::Windows && env.contains(notOnWindows));
    if (env.isEmpty() || illegal || env.contains(QDir::listSeparator()))
        throw Error::usage("bad-folder", Text::tr("“%1” cannot be the name of an environment's folder.").arg(shown),
                           Text::tr("Choose a name without such characters as : ; * ? or |."));
    const QFileInfo ancestor(existingAncestor(env));
    if (ancestor.exists() && !ancestor.isDir())
        throw Error::usage("bad-folder", Text::tr("%1 is a file, not a folder.").arg(nativePath(ancestor.filePath())),
                           another);
    if ((home::root() + '/').startsWith(env + '/'))
        throw Error::usage("bad-folder", Text::tr("%1 holds TorchSetup's own files.").arg(shown), another);
    QStringList entries = QDir(env).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    entries.removeIf([](const QString& name) {
        return name == "desktop.ini" || name == "lost+found" || name.startsWith("torchsetup.json.");
    });
    if (const auto record = readRecord(env);
        !entries.isEmpty() && kindOf(env) == Kind::None && (!record || record->adopted)) {
        for (const char* name : {"python_embeded", "python_embedded", ".venv", "venv"}) {
            if (const QString inner = env + '/' + name; kindOf(inner) != Kind::None)
                throw notOurs(env,
                              Text::tr("To install into the environment inside it, choose %1.").arg(nativePath(inner)));
        }
        throw notOurs(env, another);
    }
    // Permission bits do not tell on Windows or a read-only volume, so a folder is made and removed.
    if (const QTemporaryDir trial(ancestor.filePath() + "/.torchsetup-XXXXXX"); !trial.isValid())
        throw Error::usage("folder-not-writable", Text::tr("Cannot write %1: %2").arg(shown, trial.errorString()),
                           another);
}

void checkTarget(const Request& request) {
    const QString& env = request.envDir;
    checkTarget(env);
    if (!request.useExisting && kindOf(env) != Kind::None && !isOurs(env))
        throw notOurs(env, Text::tr("It is a Python environment. To install into it, choose it yourself (--env); "
                                    "otherwise choose another folder."));
}

bool isOurs(const QString& env) {
    return readJson(recordPath(env)).contains("lock");
}

std::optional<Installed> readRecord(const QString& env) {
    const QJsonObject json = readJson(recordPath(env));
    if (json["format"].toInt() > 1) {
        throw Error::usage("newer-format", Text::tr("%1 was made by a newer TorchSetup.").arg(nativePath(env)),
                           Text::tr("Use the newest TorchSetup."));
    }
    return json.contains("lock") ? std::optional(Installed::fromJson(json)) : std::nullopt;
}

void writeRecord(const QString& env, const Installed& record, Journal& journal) {
    if (readJson(recordPath(env)) != record.toJson())
        journal.writeFile(recordPath(env), QJsonDocument(record.toJson()).toJson());
}

std::unique_ptr<platform::FileLock> lock(const QString& env, Journal& journal) {
    // A kill leaves the lock's file behind, so undo has to know of it.
    if (const QString file = env + "/torchsetup.lock"; !QFile::exists(file))
        journal.writeFile(file, {});
    return home::lock(env);
}

} // namespace ts::environment
