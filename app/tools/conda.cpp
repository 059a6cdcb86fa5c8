#include "tools/conda.h"

#include "fetch/limits.h"
#include "model/json.h"
#include "plan/planner.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/home.h"
#include "support/mask.h"
#include "tools/package_tool.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace ts::conda {
namespace {

/// Where packages are downloaded to and unpacked, as part of our cache.
QString packageCache() {
    const QString outside = platform::asciiFolderFor(home::cache());
    if (!outside.isEmpty() && !platform::makeOwnFolder(outside)) {
        throw Error(
            "cannot-write",
            Text::tr("conda needs the folder %1, which cannot be made or is someone else's.").arg(nativePath(outside)),
            Text::tr("Move the download cache to a folder whose path has only English letters, or use a venv."));
    }
    QString folder = outside.isEmpty() ? home::cache() + "/tools/conda" : outside;
    makeFolder(folder);
    return folder;
}

/// conda reads the user's settings and never writes them.
Command command(const QStringList& arguments) {
    const QString program = findProgram();
    Command made{program, arguments + QStringList{"--json"}, "conda-" + arguments.first()};
    // micromamba takes a channel's password from no variable.
    made.arguments = mapped(made.arguments, credentials::attach);
    made.environment = networkEnvironment(UserSettings::read());
    made.environment.insert({{"CONDA_PKGS_DIRS", nativePath(packageCache())},
                             {"CONDA_NOTIFY_OUTDATED_CONDA", "false"},
                             {"CONDA_AUTO_UPDATE_CONDA", "false"},
                             {"CONDA_ALLOW_SOFTLINKS", "false"}}); // the cache can be cleared
    if (program == ownProgram())
        made.environment["MAMBA_ROOT_PREFIX"] = nativePath(home::path("tools/mamba"));
    return made;
}

QJsonObject answerOf(const Outcome& outcome) {
    // Warnings may stand round it, and conda's reports of progress, one line each, before it.
    const QString text = '\n' + QString(outcome.output).remove(QChar::Null);
    const qsizetype begin = text.lastIndexOf("\n{\n");
    const qsizetype end = text.indexOf("\n}", begin);
    return begin < 0 ? QJsonObject() : QJsonDocument::fromJson(text.mid(begin, end + 2 - begin).toUtf8()).object();
}

Error failure(const Outcome& outcome, const Text& what) {
    const QJsonObject answer = answerOf(outcome);
    QStringList messages{answer["exception_name"].toString(), answer["message"].toString()};
    for (const char* list : {"log_history", "errors"}) {
        for (const QJsonValue entry : answer[list].toArray())
            messages << entry["message"].toString();
    }
    messages.removeAll(QString());
    return toolFailure(messages.isEmpty() ? outcome : Outcome{.output = messages.join('\n')}, what, "conda");
}

/// Where the user's settings put the channel.
QUrl channelAddress(const QString& channel, const Task& task) {
    Command info = command({"info"});
    info.environment["CONDA_CHANNELS"] = channel;
    const QStringList folders = json::strings(answerOf(run(info, task))["channels"]);
    return {folders.filter('/' + channel + '/').value(0).section('/', 0, -2)};
}

/// The mirrors to ask for a channel, in order.
QList<Mirror> mirrorsFor(const QString& channel, const Catalog& catalog, const Request& request, const Task& task) {
    QList<Mirror> all = mirrors(catalog, request);
    if (!all.first().url.isEmpty())
        return all;
    // One install asks several times, and measuring takes seconds.
    static std::mutex mutex;
    static QHash<QStringList, QList<Mirror>> known;
    const QStringList key = mapped(all, &Mirror::url) << channel;
    const std::scoped_lock lock(mutex);
    if (!known.contains(key)) {
        const QUrl own = channelAddress(channel, task);
        all.first().connections = limits::connectionsTo(own, all.first().connections);
        known[key] = fastestFirst(all, channel, own, task);
    }
    return known[key];
}

void keepToConnections(Command& command, int connections) {
    for (const char* name : {"MAMBA_DOWNLOAD_THREADS", "CONDA_FETCH_THREADS", "CONDA_REPODATA_THREADS"}) {
        if (constexpr int condasOwn = 5; connections > 0 && connections < condasOwn)
            command.environment[name] = QString::number(connections);
    }
}

/// Runs a command on one mirror after another until one answers, and gives that one.
std::pair<Mirror, QJsonObject> askMirrors(const QList<Mirror>& mirrors,
                                          const std::function<Command(const Mirror&)>& make, const Text& what,
                                          const Task& task) {
    QList<Error> errors;
    for (const Mirror& mirror : mirrors) {
        Command asked = make(mirror);
        keepToConnections(asked, mirror.connections);
        const Outcome outcome = run(asked, task);
        QJsonObject answer = answerOf(outcome);
        // For conda, a search that finds nothing is an error.
        const bool foundNothing = outcome.output.contains("PackagesNotFound") && asked.arguments.first() == "search";
        if (foundNothing || (outcome.ok() && !answer.isEmpty()))
            return {mirror, answer};
        errors << failure(outcome, what);
        if (errors.last().code != "network" && errors.last().code != "tls-certificate")
            throw Error(errors.last());
    }
    throw Error(errors.first());
}

Command installCommand(const QString& env, const QStringList& arguments, const Build& build) {
    Command made = command(QStringList{"install", "--yes", "--prefix", nativePath(env)} + arguments);
    // The planner has judged the driver, which may be waiting for a restart.
    made.environment["CONDA_OVERRIDE_CUDA"] = build.cuda().str();
    return made;
}

/// A row of FETCH. It goes into conda's cache, where conda then finds it, since our downloader resumes and takes one
/// file from several mirrors.
LockedFile toDownload(const QJsonValue& row, const QString& cache, const Mirror& asked, const QList<Mirror>& all) {
    const QString url = row["url"].toString();
    LockedFile file{LockedFile::Role::CondaPackage,
                    QUrl(url).fileName(),
                    row["sha256"].toString(),
                    row["size"].toInteger(-1),
                    {{asked.name, QUrl(url).adjusted(QUrl::RemoveUserInfo), asked.connections}},
                    cache + '/' + QUrl(url).fileName()};
    for (const Mirror& mirror : all) {
        if (!mirror.url.isEmpty() && !url.startsWith(mirror.url))
            file.links << Link{mirror.name, QUrl(mirror.url + url.section('/', -3)), mirror.connections};
    }
    file.isReady = file.sha256.isEmpty() || !url.startsWith("http");
    // The user's conda settings may hold a proxy or a token that we know nothing of.
    file.ifMissing = Text::tr("conda is left to download the packages itself.");
    return file;
}

} // namespace

QList<CondaPackage> search(const QString& name, Os os, const Catalog& catalog, const Request& request,
                           const Task& task) {
    const QString system = os == Os::Windows ? "win-64" : "linux-64";

    // The wizard plans again after every change, and a search takes seconds.
    static std::mutex mutex;
    static QHash<QStringList, QList<CondaPackage>> known;
    const QStringList key{name, system, request.condaChannel, request.condaUrl, request.mirror};
    const std::scoped_lock lock(mutex);
    if (known.contains(key))
        return known[key];
    const auto make = [&](const Mirror& mirror) {
        Command made = command({"search", "--override-channels", "-c", mirror.url + request.condaChannel, name});
        made.environment["CONDA_SUBDIR"] = system;
        return made;
    };
    const QJsonObject answer = askMirrors(mirrorsFor(request.condaChannel, catalog, request, task), make,
                                          Text::tr("conda could not list the builds."), task)
                                   .second;
    QList<CondaPackage> found;
    for (const QJsonValue row : (answer.contains("result") ? answer["result"]["pkgs"] : answer[name]).toArray())
        found << CondaPackage{row["name"].toString(), row["version"].toString(), row["build"].toString()};
    if (!found.isEmpty())
        known[key] = found;
    return found;
}

Lock solve(const QString& channel, const QStringList& specs, const Build& build, const Catalog& catalog,
           const Request& request, const Task& task) {
    const QString cache = packageCache();
    // An environment that is still to be made is solved as an empty one elsewhere.
    const ScratchFolder empty(cache + "/empty");
    writeScratchFile(empty.filePath("conda-meta/history"), {});
    const QString env = platform::isCondaEnv(request.envDir) ? request.envDir : empty.path();
    const QList<Mirror> all = mirrorsFor(channel, catalog, request, task);
    const auto argumentsFor = [&](const Mirror& mirror) {
        return condaChannelFlags(channel, mirror.url, catalog) + specs;
    };
    task.status(Text::tr("conda is working out which packages are needed"));
    const auto [mirror, answer] = askMirrors(
        all, [&](const Mirror& one) { return installCommand(env, argumentsFor(one) << "--dry-run", build); },
        Text::tr("conda could not work out the packages."), task);

    Lock lock{.condaArguments = argumentsFor(mirror), .condaConnections = mirror.connections};
    QMap<QString, LockedFile> files;
    for (const QJsonValue row : answer["actions"]["LINK"].toArray()) {
        const CondaPackage package{row["name"].toString(), row["version"].toString(), row["build_string"].toString()};
        files[package.name] = {
            .role = LockedFile::Role::CondaPackage, .fileName = package.stem() + ".conda", .isReady = true};
    }
    // conda takes a file in its cache for a channel's only if this list says so.
    QByteArray urls = readFile(cache + "/urls.txt");
    for (const QJsonValue row : answer["actions"]["FETCH"].toArray()) {
        const LockedFile& file = files[row["name"].toString()] = toDownload(row, cache, mirror, all);
        urls += file.links.first().url.toEncoded() + '\n';
    }
    writeFile(cache + "/urls.txt", urls);
    for (const QJsonValue row : answer["actions"]["UNLINK"].toArray())
        lock.remove << row["name"].toString();
    lock.files = files.values();
    return lock;
}

void install(const Lock& lock, const QString& env, const Build& build, const Task& task,
             const std::function<void(const QStringList&, const std::function<void()>&)>& watch) {
    const ScratchFolder own(packageCache() + "/files");
    const bool fromFiles = lock.condaArguments.isEmpty();
    // The user's files get a cache of their own, or an earlier package of the same name would be taken for them.
    const QString cache = fromFiles ? own.filePath("unpacked") : packageCache();
    QStringList lists;
    QByteArray explicitList = "@EXPLICIT\n";
    makeFolder(own.filePath("noarch"));
    for (const LockedFile& file : lock.files) {
        if (file.role != LockedFile::Role::CondaPackage)
            continue;
        const QString stem = CondaPackage::parse(file.fileName).stem();
        lists << env + "/conda-meta/" + stem + ".json" << cache + '/' + stem + "/info/paths.json"
              << cache + '/' + stem + "/info/files";
        // conda reads a package's name from its file's, which a browser may have changed.
        const QString copy = own.filePath("noarch/" + file.fileName);
        if (QFile source(file.path); fromFiles && !platform::hardLink(file.path, copy) && !source.copy(copy))
            throw Error::cannotWrite(copy, source.errorString());
        explicitList += QUrl::fromLocalFile(copy).toEncoded() + '\n';
    }
    writeScratchFile(own.filePath("list.txt"), explicitList);
    const QStringList offline{"--offline", "--file", nativePath(own.filePath("list.txt"))};
    Command command = installCommand(env, fromFiles ? offline : lock.condaArguments, build);
    command.environment["CONDA_PKGS_DIRS"] = nativePath(cache);
    // We put an environment on conda's list ourselves, and a folder of compilers does not belong there.
    command.environment.insert({{"CONDA_REGISTER_ENVS", "false"}, {"MAMBA_REGISTER_ENVS", "false"}});
    keepToConnections(command, lock.condaConnections);
    command.onTick = unpackingProgress(own.path(), task);
    watch(lists, [&] {
        const Outcome outcome = run(command, task);
        // conda copies its command line into the history, with the channel's password.
        const QString history = env + "/conda-meta/history";
        if (const QString text = readFile(history); maskPasswords(text) != text)
            writeFile(history, maskPasswords(text).toUtf8());
        if (!outcome.ok())
            throw failure(outcome, Text::tr("The packages could not be installed."));
    });
}

} // namespace ts::conda
