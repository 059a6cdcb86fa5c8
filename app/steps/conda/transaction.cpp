#include "steps/conda/transaction.h"

#include "fetch/downloader.h"
#include "fetch/network.h"
#include "plan/conda_builds.h"
#include "probe/probe.h"
#include "steps/conda/prefix.h"
#include "steps/conda/program.h"
#include "steps/disk_space.h"
#include "steps/environment.h"
#include "steps/package_files.h"
#include "steps/tools.h"
#include "support/files.h"
#include "support/log.h"
#include "support/mask.h"

#include <QDir>
#include <QJsonArray>

namespace ts::conda {
namespace {

CondaPackage packageOf(const QJsonValue& row) {
    return {row["name"].toString(), row["version"].toString(), row["build_string"].toString()};
}

/// Into conda's cache, where it then finds them. Our downloader resumes, and takes one file from several mirrors.
void fetch(const QJsonArray& rows, const Mirror& asked, const Proposal& proposal, const Task& task) {
    const QString folder = packageCache();
    QList<Download> files;
    qint64 bytes = 0;
    const QList<Mirror> all = mirrors(*proposal.catalog, proposal.request);
    for (const QJsonValue row : rows) {
        const QString url = row["url"].toString();
        Download file{folder + '/' + QUrl(url).fileName(),
                      row["sha256"].toString(),
                      row["size"].toInteger(-1),
                      {{asked.name, QUrl(url), asked.connections}}};
        for (const Mirror& mirror : all) {
            if (!mirror.url.isEmpty() && !url.startsWith(mirror.url))
                file.links << Link{mirror.name, QUrl(mirror.url + url.section('/', -3)), mirror.connections};
        }
        bytes += std::max<qint64>(0, file.size);
        if (!file.sha256.isEmpty() && url.startsWith("http") && !QFile::exists(file.target))
            files << file;
    }
    checkSpace({{folder, bytes + unpackedSize(bytes)}}, diskOf);
    // conda takes a file in its cache for a channel's only if this list says so.
    QByteArray urls = readFile(folder + "/urls.txt");
    for (const Download& file : files)
        urls += file.links.first().url.toEncoded(QUrl::RemoveUserInfo) + '\n';
    writeFile(folder + "/urls.txt", urls);
    applyNetworkSettings(UserSettings::read());
    try {
        download(files, task);
    } catch (const Error& error) {
        // The user's conda settings may hold a proxy or a token that we know nothing of.
        log::info("conda downloads the rest itself: " + error.message.english());
    }
}

/// Takes out what the change replaces, so that undo can put it back, and so that a wheel is not written over.
void makeWay(const Transaction& transaction, const QString& env, Journal& journal) {
    QStringList wheels;
    const auto present = environment::packages(env);
    for (const CondaPackage& package : transaction.incoming) {
        if (const QString name = package.wheelName();
            present.contains(name) && !environment::isFromConda(present[name]))
            wheels << name;
    }
    environment::setPackagesAside(env, wheels, journal);
    QStringList files;
    QStringList replacedRecords;
    for (const CondaPackage& record : records(env)) {
        if (transaction.leaving.contains(record.name)) {
            files << filesOf(record);
            replacedRecords << record.path;
        }
    }
    environment::setFilesAside(env, files, journal);
    if (transaction.files)
        journal.setAside(replacedRecords);
    else
        journal.preserve(replacedRecords); // the solver must find the environment as it was in the dry run
    journal.preserve({env + "/conda-meta/history"});
}

} // namespace

Transaction solveAndFetch(const Proposal& proposal, const QString& channel, const QStringList& specs, bool again,
                          const Task& task) {
    const QString program = obtainProgram(proposal, task);
    const Request& request = proposal.request;
    const auto make = [&](const Mirror& mirror, const QStringList& flags) {
        Command made = command(program, QStringList{"install", "--yes", "--prefix", nativePath(request.envDir)} +
                                            flags + (again ? QStringList{"--force-reinstall"} : QStringList()) +
                                            condaChannelFlags(channel, mirror.url, *proposal.catalog) + specs);
        // The planner has judged the driver, which may be waiting for a restart.
        made.environment["CONDA_OVERRIDE_CUDA"] = proposal.plan.build.cuda().str();
        return made;
    };
    task.status(Text::tr("conda is working out which packages are needed"));
    const auto [mirror, answer] = askMirrors(
        mirrors(*proposal.catalog, request), [&](const Mirror& one) { return make(one, {"--dry-run"}); },
        Text::tr("conda could not work out the packages."), task);
    Transaction transaction{make(mirror, {})};
    for (const QJsonValue row : answer["actions"]["LINK"].toArray())
        transaction.incoming << packageOf(row);
    for (const QJsonValue row : answer["actions"]["UNLINK"].toArray())
        transaction.leaving << packageOf(row).name;
    fetch(answer["actions"]["FETCH"].toArray(), mirror, proposal, task);
    return transaction;
}

Transaction takeFiles(const Proposal& proposal, const QList<CondaPackage>& files, const Task& task) {
    const QString program = obtainProgram(proposal, task);
    const QString folder = packageCache();
    Transaction transaction{.incoming = files, .files = std::make_shared<QTemporaryDir>(folder + "/files-XXXXXX")};
    if (!transaction.files->isValid())
        throw Error::cannotWrite(folder, transaction.files->errorString());
    qint64 bytes = 0;
    for (const CondaPackage& file : files)
        bytes += QFileInfo(file.path).size();
    checkSpace({{folder, 2 * bytes + unpackedSize(bytes)}}, diskOf);
    // conda reads a package's name from its file's, which a browser may have changed.
    QString list = "@EXPLICIT\n";
    makeFolder(transaction.files->filePath("noarch"));
    for (const CondaPackage& file : files) {
        task.status(Text::tr("Checking %1").arg(QFileInfo(file.path).fileName()));
        task.throwIfCancelled();
        const bool isNew = file.path.endsWith(".conda", Qt::CaseInsensitive);
        const QString copy = transaction.files->filePath("noarch/" + file.stem() + (isNew ? ".conda" : ".tar.bz2"));
        if (QFile source(file.path); !platform::hardLink(file.path, copy) && !source.copy(copy))
            throw Error::cannotWrite(copy, source.errorString());
        list += QUrl::fromLocalFile(copy).toEncoded() + '\n';
        transaction.leaving << file.name;
    }
    writeFile(transaction.files->filePath("list.txt"), list.toUtf8());
    transaction.command =
        command(program, {"install", "--yes", "--offline", "--prefix", nativePath(proposal.request.envDir), "--file",
                          nativePath(transaction.files->filePath("list.txt"))});
    // A cache of their own, or an earlier package of the same name would be taken for them.
    transaction.command.environment["CONDA_PKGS_DIRS"] = nativePath(transaction.files->filePath("unpacked"));
    return transaction;
}

void carryOut(const Transaction& transaction, const QString& env, Journal& journal, const Task& task) {
    if (transaction.incoming.isEmpty())
        return;
    makeWay(transaction, env, journal);
    Command command = transaction.command;
    command.onTick = unpackingProgress(packageCache(), task);
    journal.fill(env, {"*"}, [&] {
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
