#include "steps/conda/program.h"

#include "fetch/network.h"
#include "fetch/supply.h"
#include "platform/ascii_folder.h"
#include "platform/conda.h"
#include "platform/platform.h"
#include "steps/tools.h"
#include "support/archive.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ts::conda {
namespace {

QString ownProgram() {
    return home::path("tools/" + platform::programName("micromamba"));
}

Text runtimeNeed(const Version& needed) {
    return Text::tr("micromamba needs Microsoft's Visual C++ runtime %1 or later.").arg(needed);
}

QByteArray unpackProgram(const QString& package, const QString& member, const Task& task) {
    makeFolder(home::path("tools"));
    const QTemporaryDir folder(home::path("tools/micromamba-XXXXXX"));
    if (!folder.isValid())
        throw Error::cannotWrite(home::path("tools"), folder.errorString());
    unpackArchive(
        package, folder.path(), [&](const QString& name) { return name == member ? name : QString(); }, task);
    return readFile(folder.filePath(member));
}

/// Its makers release the bare program, and mirrors hold the same one in a package.
QByteArray fetchMicromamba(const Proposal& proposal, const Task& task) {
    const QJsonValue section = proposal.catalog->sections["micromamba"];
    const QJsonValue facts = section[osId(platform::os())];
    const QString release = facts["release"].toString();
    const QString system = facts["platform"].toString();
    Supply package{"micromamba-" + release + ".tar.bz2", facts["packageSha256"].toString()};
    const QList<Mirror> allowed = mirrors(*proposal.catalog, proposal.request);
    for (const Mirror& mirror : allowed) {
        if (!mirror.url.isEmpty())
            package.links << Link{mirror.name, QUrl(mirror.url + "conda-forge/" + system + '/' + package.fileName),
                                  mirror.connections};
    }
    const QString name = "micromamba-" + system;
    const Supply bare{name,
                      facts["sha256"].toString(),
                      -1,
                      {{"mamba-org", QUrl(section["origin"].toString() + release + '/' + name), 4}}};
    const auto fetch = [&](bool packed) {
        const QString path = obtain({packed ? package : bare}, proposal.request, task).first();
        return packed ? unpackProgram(path, facts["member"].toString(), task) : readFile(path);
    };
    const bool mirrorFirst = !allowed.first().url.isEmpty();
    try {
        return fetch(mirrorFirst);
    } catch (const Error& error) {
        if (package.links.isEmpty())
            throw;
        log::info("micromamba is fetched elsewhere: " + error.message.english());
        return fetch(!mirrorFirst);
    }
}

/// One that does not start is not kept, or every later plan would fail on asking it.
void tryOwnProgram(const Proposal& proposal, const Task& task) {
    const Outcome outcome = run({ownProgram(), {"--version"}, "conda-version", std::chrono::seconds(60)}, task);
    if (outcome.ok())
        return;
    QFile::remove(ownProgram());
    Error error("conda-unusable", Text::tr("micromamba does not start on this PC."),
                Text::tr("Install Miniforge, or use a venv."), outcome.tail());
    if (const Version& needed = proposal.plan.condaRuntime; !needed.isNull()) {
        error.message = error.message + runtimeNeed(needed);
        error.advice =
            Text::tr("Install it from %1 and try again, or use a venv.").arg(proposal.catalog->vcRuntimeUrls.value(0));
    }
    throw Error(error);
}

} // namespace

QString programAtHand() {
    QString program = platform::condaProgram();
    return program.isEmpty() && QFile::exists(ownProgram()) ? ownProgram() : program;
}

QString obtainProgram(const Proposal& proposal, const Task& task) {
    if (QString program = programAtHand(); !program.isEmpty())
        return program;
    try {
        writeFile(ownProgram() + ".new", fetchMicromamba(proposal, task));
    } catch (Error& error) {
        error.message = Text::tr("This PC has no conda, and micromamba could not be fetched.") + error.message;
        error.advice = Text::tr("Install Miniforge or micromamba, choose another mirror, or use a venv.");
        throw;
    }
    QFile file(ownProgram() + ".new");
    if (!file.setPermissions(file.permissions() | QFile::ExeOwner) || !file.rename(ownProgram()))
        throw Error::cannotWrite(ownProgram(), file.errorString());
    tryOwnProgram(proposal, task);
    return ownProgram();
}

void planRuntime(Proposal& proposal) {
    const Version needed(proposal.catalog->sections["micromamba"][osId(proposal.machine.os)]["vcRuntime"].toString());
    QList<PlanStep>& steps = proposal.plan.steps;
    const auto python = std::ranges::find(steps, "python", &PlanStep::id);
    const auto runtime = std::ranges::find(steps, "runtime", &PlanStep::id);
    if (runtime == steps.end() || proposal.machine.vcRuntime >= needed)
        return;
    proposal.plan.condaRuntime = needed;
    *runtime = {"runtime", Action::Install,
                runtimeNeed(needed) + Text::tr("Windows will ask for permission to install it.")};
    std::iter_swap(python, runtime);
}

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

Command command(const QString& program, const QStringList& arguments) {
    Command made{program, arguments + QStringList{"--json"}, "conda-" + arguments.first()};
    // micromamba takes a channel's password from no variable.
    std::ranges::transform(made.arguments, made.arguments.begin(), credentials::attach);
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
    QStringList messages{answer["message"].toString()};
    for (const QJsonValue entry : answer["log_history"].toArray())
        messages << entry["message"].toString();
    for (const QJsonValue entry : answer["errors"].toArray())
        messages << entry["message"].toString();
    messages.removeAll(QString());
    Outcome told = outcome;
    if (!messages.isEmpty())
        told.output = messages.join('\n');
    Error error = toolFailure(told, what);
    static const QRegularExpression unreachable("CondaHTTPError|HTTP \\d{3}|Download error|Subdir .* not loaded|Unable "
                                                "to retrieve repodata|UnavailableInvalidChannel",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression unsolvable(
        "Could not solve|Unsatisfiable|PackagesNotFound|not available from current");
    const QString all = told.output + answer["exception_name"].toString();
    if (error.code == "network" || (error.code == "tool-failed" && all.contains(unreachable)))
        return {"network", what + Text::tr("The conda channel could not be reached."),
                Text::tr("Check the network, or name a mirror with --mirror or --conda-url."), error.details};
    if (all.contains(unsolvable))
        return {"unresolvable", what + Text::tr("The channel lacks a package, or the versions conflict."),
                Text::tr("The details name the package. Try other versions, or a new environment."), error.details};
    return error;
}

QList<Mirror> mirrors(const Catalog& catalog, const Request& request) {
    constexpr int ownConnections = 8;
    QList<Mirror> found{{"conda", {}, ownConnections}};
    for (const QJsonValue source : catalog.sections["sources"].toArray()) {
        if (const QString url = source["conda"].toString(); !url.isEmpty())
            found << Mirror{source["name"].toString(), url, source["connections"].toInt(2)};
    }
    if (!request.condaUrl.isEmpty()) {
        const QUrl url(request.condaUrl);
        const auto known =
            std::ranges::find(found, url.authority(), [](const Mirror& m) { return QUrl(m.url).authority(); });
        return {{url.host(), request.condaUrl + (request.condaUrl.endsWith('/') ? "" : "/"),
                 known == found.end() ? ownConnections : known->connections}};
    }
    if (const auto named = std::ranges::find(found, request.mirror, &Mirror::name); named != found.end())
        return {*named};
    return request.mirror == "auto" ? found : found.mid(0, 1);
}

std::pair<Mirror, QJsonObject> askMirrors(const QList<Mirror>& mirrors,
                                          const std::function<Command(const Mirror&)>& make, const Text& what,
                                          const Task& task) {
    QList<Error> errors;
    for (const Mirror& mirror : mirrors) {
        const Command asked = make(mirror);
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

} // namespace ts::conda
