#include "env/removal.h"

#include "env/editors.h"
#include "env/guard.h"
#include "env/target.h"
#include "fetch/store.h"
#include "journal/known.h"
#include "journal/tree.h"
#include "probe/environment.h"
#include "support/files.h"
#include "support/home.h"

namespace ts {
namespace {

/// What makes the folder an environment, and tells which files are its packages'.
const QRegularExpression packageLists(R"(\.(dist|egg)-info(/|$)|^conda-meta/)");
const QRegularExpression environmentMarks(R"(^(pyvenv\.cfg|conda-meta/history|torchsetup\.(json|lock))$)");

QString comparable(const QString& path) {
    return platform::os() == Os::Windows ? path.toLower() : path;
}

/// The files below the environment that are nobody's work: its packages', the venv's own, and our settings.
QStringList replaceableFiles(const Environment& env, const QStringList& names) {
    static const QRegularExpression ofVenv(
        R"(^(\.gitignore|\.lock|lib64|(\.torchsetup-new|torchsetup-toolchain)/.*|(bin|Scripts)/(pythonw?[\d.]*(\.exe)?|𝜋thon|(de)?[Aa]ctivate(\.\w+)?))$)");
    QStringList listed = settingFiles(env);
    for (const QString& site : env.python.sites) {
        for (const QFileInfo& info : QDir(site).entryInfoList({"*.dist-info", "*.egg-info"}, QDir::Dirs))
            listed << filesOf(InstalledPackage{{}, info.filePath()});
    }
    for (const CondaPackage& record : condaRecords(env.folder))
        listed << filesOf(record);
    QSet<QString> owned;
    for (const QString& path : listed)
        owned << comparable(path.mid(env.folder.size() + 1));
    return filtered(names, [&](const QString& name) {
        return owned.contains(comparable(name)) || name.contains(ofVenv) || name.contains(environmentMarks) ||
               (name.contains(packageLists) && !name.startsWith("src/"));
    });
}

/// Each by the outermost folder that holds nothing but the user's own.
QStringList usersPaths(const Environment& env, const QStringList& names) {
    QSet<QString> ours;
    for (QString name : replaceableFiles(env, names)) {
        for (; !name.isEmpty() && !ours.contains(name); name = name.section('/', 0, -2))
            ours << name;
    }
    QStringList paths;
    for (QString name : names) {
        if (ours.contains(name) || (name.endsWith(".pyc") && name.contains("__pycache__/")))
            continue;
        while (name.contains('/') && !ours.contains(name.section('/', 0, -2)))
            name = name.section('/', 0, -2);
        paths << name;
    }
    paths.removeDuplicates();
    return paths;
}

QStringList packagesAddedByUser(const Environment& env, const EnvironmentRecord& record) {
    QStringList ours = record.origins.keys();
    for (const RecordedWheel& wheel : record.wheels)
        ours << wheel.name().package;
    ours << mapped(record.project.value_or(ProjectPlan()).packages, &PlannedPackage::name);
    return filtered(env.packages.keys(),
                    [&](const QString& name) { return !ours.contains(name) && !isFromConda(env.packages[name]); });
}

void checkUnused(const QString& env) {
    if (const QStringList users = platform::programsRunningFrom(env); !users.isEmpty())
        throw inUseBy(users);
    const QRegularExpression isItsHome("(?mi)^home *= *" + QRegularExpression::escape(nativePath(env)) +
                                       R"(([/\\]bin)?$)");
    for (const journal::KnownEnvironment& other : journal::knownEnvironments()) {
        if (other.folder != env && decodeText(readFile(other.folder + "/pyvenv.cfg")).contains(isItsHome))
            throw Error("environment-in-use",
                        Text::tr("%1 runs on this environment's Python.").arg(nativePath(other.folder)),
                        Text::tr("Remove that one first."));
    }
}

QString someOf(const QStringList& names) {
    constexpr qsizetype mostNamed = 30;
    return nativePath(names.mid(0, mostNamed).join(", ")) + (names.size() > mostNamed ? ", …" : "");
}

/// The lists and marks go last, so that a removal which is cut short still knows the folder and its files.
qint64 deleteContents(const QString& env, const Task& task) {
    const journal::Tree tree = journal::scan(env);
    QStringList names = tree.files.keys();
    names.removeOne("torchsetup.lock");
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return !name.contains(packageLists); });
    std::stable_partition(names.begin(), names.end(),
                          [](const QString& name) { return !name.contains(environmentMarks); });
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name != recordName; });
    qint64 bytes = 0;
    for (const QString& name : names) {
        task.throwIfCancelled();
        journal::removeFile(env + '/' + name);
        bytes += tree.files[name].toString().section('@', 0, 0).toLongLong();
    }
    for (auto folder = tree.folders.rbegin(); folder != tree.folders.rend(); ++folder)
        QDir().rmdir(env + '/' + *folder);
    return bytes;
}

void takeOffCondasList(const QString& env) {
    const QString path = QDir::home().filePath(".conda/environments.txt");
    QByteArrayList lines = readFile(path).split('\n');
    if (lines.removeIf([&](const QByteArray& line) { return line.trimmed() == nativePath(env).toUtf8(); }) > 0)
        writeFile(path, lines.join('\n'));
}

Text sharedLine(qint64 bytes) {
    if (bytes == 0)
        return {};
    return Text::tr("Another %1 is shared with the cache. Pruning the cache frees it once no environment uses it.")
        .arg(formatBytes(bytes));
}

} // namespace

QList<Text> Removal::lines() const {
    const QString shown = nativePath(folder);
    const Text first =
        isMissing ? Text::tr("%1 is gone already, and is taken off the list.").arg(shown)
                  : Text::tr("The environment %1 is deleted, with its Python and all its packages.").arg(shown) +
                        Text::tr("That frees %1, and cannot be undone.").arg(formatBytes(bytes - sharedBytes)) +
                        sharedLine(sharedBytes);
    return QList{first} +
           mapped(outside, [](const QString& path) { return Text::tr("%1 is deleted.").arg(nativePath(path)); });
}

Text Removal::outcome(qint64 deletedBytes) const {
    return Text::tr("The environment is removed, which freed %1.")
               .arg(formatBytes(std::max<qint64>(0, deletedBytes - sharedBytes))) +
           sharedLine(sharedBytes);
}

QList<Text> Removal::warnings() const {
    QList<Text> texts;
    if (!usersFiles.isEmpty())
        texts
            << Text::tr("You added these files, which are moved to %1: %2").arg(nativePath(keptIn), someOf(usersFiles));
    if (!usersLinks.isEmpty())
        texts << Text::tr("You added these links. They are deleted, and what they lead to stays: %1")
                     .arg(someOf(usersLinks));
    if (!usersPackages.isEmpty())
        texts << Text::tr("You added these packages, which are deleted too: %1").arg(someOf(usersPackages));
    return texts;
}

Removal planRemoval(const QString& folder) {
    const QString env = journal::knownSpelling(folder);
    const Environment found = readEnvironment(env);
    const bool isKnown = containsBy(journal::knownEnvironments(), env, &journal::KnownEnvironment::folder);
    Removal removal{env, found.kind == Environment::Kind::None && !found.record, editorFiles(env)};
    if (const QString shortcut = platform::shortcutPath(env); !journal::stampOf(shortcut).isEmpty())
        removal.outside << shortcut;
    if (removal.isMissing && !isKnown)
        throw noSuchEnvironment(env);
    if (removal.isMissing)
        return removal;
    const Error notOurs = Error::usage(
        "not-ours", Text::tr("TorchSetup did not make %1, so it does not delete it.").arg(nativePath(env)),
        Text::tr("Delete it with the program that made it. Undo takes back what TorchSetup changed there."));
    if (!found.record || !found.isOurs())
        throw Error(notOurs);
    const QVariantMap files = journal::scan(env).files;
    const QStringList paths = usersPaths(found, files.keys());
    // A record alone proves nothing: it may have been copied into any folder.
    if (!paths.isEmpty() && !QFile::exists(env + "/pyvenv.cfg") && !platform::isCondaEnv(env))
        throw Error(notOurs);
    checkUnused(env);
    removal.bytes = folderSize(env);
    for (const QString& path : paths) {
        const bool isLink = files.value(path) == "link";
        (isLink ? removal.usersLinks : removal.usersFiles) << path;
        removal.bytes -=
            isLink ? 0 : folderSize(env + '/' + path) + files.value(path).toString().section('@', 0, 0).toLongLong();
    }
    removal.sharedBytes = std::min(removal.bytes, store::bytesSharedWith(env));
    removal.usersPackages = packagesAddedByUser(found, *found.record);
    const QString beside = QFileInfo(env).canonicalFilePath() + "-files";
    for (int number = 1; !removal.usersFiles.isEmpty() && (number == 1 || QFileInfo::exists(removal.keptIn)); ++number)
        removal.keptIn = number == 1 ? beside : beside + '-' + QString::number(number);
    return removal;
}

qint64 removeEnvironment(const Removal& removal, const Task& task) {
    const QString& env = removal.folder;
    journal::rememberJournalled();
    qint64 bytes = 0;
    if (!removal.isMissing) {
        const auto lock = home::lock(env);
        // The user may have saved a file there, or started a program, while reading the plan.
        if (const Removal now = planRemoval(env); now.usersFiles != removal.usersFiles || now.keptIn != removal.keptIn)
            throw Error("plan-changed", Text::tr("The plan has changed."),
                        Text::tr("Nothing in the environment was changed. Read the new plan, then try again."));
        task.status(Text::tr("Deleting %1").arg(nativePath(env)));
        for (const QString& path : removal.usersFiles)
            journal::moveFile(env + '/' + path, removal.keptIn + '/' + path);
        bytes = deleteContents(env, task);
    }
    for (const QString& path : removal.outside) {
        journal::removeFile(path);
        if (path.endsWith("/kernel.json"))
            QDir().rmdir(QFileInfo(path).path());
    }
    takeOffCondasList(env);
    bytes += journal::discardHistoryOf(env);
    journal::forgetEnvironment(env);
    if (!removal.isMissing)
        QDir().rmdir(env);
    return bytes;
}

} // namespace ts
