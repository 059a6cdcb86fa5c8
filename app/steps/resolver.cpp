#include "steps/resolver.h"

#include "fetch/cache.h"
#include "fetch/local_wheels.h"
#include "platform/platform.h"
#include "steps/foreign_target.h"
#include "steps/tools.h"
#include "support/files.h"
#include "support/home.h"
#include "support/zip.h"

#include <QDir>
#include <QTemporaryDir>

#include <toml++/toml.h>

namespace ts {
namespace {

/// A wheel with the real one's metadata and nothing else. The resolver is given these, so that it never
/// downloads gigabytes on one connection to read a few lines, and cannot pick another build.
QString writeOutline(const QString& folder, const WheelName& name, const ResolveRequest& job) {
    const QString stem = name.fileName.section('-', 0, 1);
    const QString info = stem + ".dist-info/";
    // A plain path, which the oldest pips take too. The planner has judged the tags, and more finely than uv can for
    // another machine's glibc.
    QString path = "./outlines/" + (job.foreignPython.isNull() ? name.fileName : stem + "-py3-none-any.whl");
    writeZip(QDir(folder).filePath(path), {{info + "METADATA", job.metadata[name.package]},
                                           {info + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: false\n"},
                                           {info + "RECORD", "\n"}});
    return path;
}

/// The dependencies in the user's folders. Resolvers pass over a name that a browser has changed, so such a file is
/// offered from the cache, under its true name.
QStringList ownFiles(const ResolveRequest& job, const Task& task) {
    QMap<QString, QString> files;
    for (const QString& place : job.proposal.sources->findLinks()) {
        for (Wheel wheel : wheelsIn(place)) {
            const QString name = wheel.name.fileName;
            if (files.contains(name) || wheel.name.package.startsWith("torch") ||
                wheel.name.fit(job.proposal.plan.target) == 0)
                continue;
            files[name] = wheel.links.first().url.toLocalFile();
            if (QFileInfo(files[name]).fileName() != name && cache::obtainLocally(wheel, {}, task))
                files[name] = cache::pathFor(wheel);
        }
    }
    return files.values();
}

Error failure(const Outcome& outcome, const ResolveRequest& job) {
    Error error = toolFailure(outcome, Text::tr("PyTorch's dependencies could not be worked out."));
    if (job.proposal.request.offline && error.code == "unresolvable") {
        error.message =
            Text::tr("The folder lacks a package that PyTorch needs, or has it in a version that does not fit.");
        error.advice = Text::tr("The details name the package. Add its wheel, or gather everything on a connected PC "
                                "with “torchsetup bundle”.");
    }
    return error;
}

QList<Wheel> readLock(const QString& folder, const ResolveRequest& job) {
    const toml::table lock = toml::parse(readFile(folder + "/pylock.toml").toStdString());
    const Target& target = job.proposal.plan.target;
    QList<Wheel> wheels;
    for (size_t i = 0; lock["packages"][i]; ++i) {
        const auto package = lock["packages"][i];
        if (job.metadata.contains(package["name"].value_or("")))
            continue;
        std::optional<Wheel> best;
        for (size_t k = 0; package["wheels"][k]; ++k) {
            const auto file = package["wheels"][k];
            const QUrl url = file["url"]
                                 ? QUrl(file["url"].value_or(""))
                                 : QUrl::fromLocalFile(QDir(folder).absoluteFilePath(file["path"].value_or("")));
            const auto name = WheelName::parse(url.fileName());
            if (name && (!best || name->fit(target) > best->name.fit(target)))
                best = Wheel{*name,
                             file["hashes"]["sha256"].value_or(""),
                             file["size"].value_or<int64_t>(-1),
                             {job.proposal.sources->linkTo(url, name->package)}};
        }
        if (!best)
            throw toolFailure(
                {},
                Text::tr("The index has no wheel of %1 for this system.").arg(QString(package["name"].value_or(""))));
        wheels << *best;
    }
    return wheels;
}

QList<Wheel> withUv(const QString& folder, const ResolveRequest& job, const Task& task) {
    const Sources& sources = *job.proposal.sources;
    QStringList arguments{"pip",
                          "compile",
                          "requirements.txt",
                          "--constraint=constraints.txt",
                          "--output-file=pylock.toml",
                          "--only-binary=:all:",
                          "--python",
                          job.python.path};
    for (const QString& place : sources.findLinks()) {
        if (!QFileInfo(place).isDir())
            arguments << "--find-links" << place;
    }
    arguments << "--find-links=wheels.html";
    if (job.proposal.request.offline)
        arguments << "--offline";
    if (!job.foreignPython.isNull())
        arguments << uvArgumentsFor(job.proposal.plan.target, job.foreignPython);
    QStringList indexes = sources.resolverIndexes();
    if (indexes.isEmpty() && !sources.leavesIndexToResolver())
        arguments << "--no-index";
    Command command = uvCommand(job.uv, arguments, sources);
    command.folder = folder;
    if (!indexes.isEmpty())
        command.environment["UV_DEFAULT_INDEX"] = indexes.takeLast();
    command.environment["UV_INDEX"] = indexes.join(' ');
    if (const Outcome outcome = run(command, task); !outcome.ok())
        throw failure(outcome, job);
    try {
        return readLock(folder, job);
    } catch (const toml::parse_error& error) {
        throw failure({.output = error.what()}, job);
    }
}

QList<Wheel> withPip(const QString& folder, const ResolveRequest& job, const Task& task) {
    const QString saved = folder + "/wheels";
    QDir(saved).removeRecursively();
    Command command =
        pipDownload(job.python, saved, {"-r", "requirements.txt", "-c", "constraints.txt", "--find-links=wheels.html"},
                    *job.proposal.sources, task);
    command.folder = folder;
    if (job.proposal.request.offline) {
        // The user's own settings may name a page of links on a server.
        command.environment["PIP_CONFIG_FILE"] = platform::os() == Os::Windows ? "nul" : "/dev/null";
        command.environment["PIP_FIND_LINKS"] = "";
    }
    if (!job.foreignPython.isNull())
        aimPipAt(command, job.python, job.proposal.plan.target, job.foreignPython);
    if (const Outcome outcome = run(command, task); !outcome.ok())
        throw failure(outcome, job);
    QList<Wheel> wheels;
    for (const QFileInfo& file : QDir(saved).entryInfoList(QDir::Files)) {
        if (const auto name = WheelName::parse(file.fileName()); name && !job.metadata.contains(name->package)) {
            wheels << Wheel{*name, {}, file.size(), {{"pip", QUrl::fromLocalFile(file.filePath())}}};
            cache::obtainLocally(wheels.last(), {}, task.silent());
        }
    }
    return wheels;
}

QList<Wheel> resolveOnce(const ResolveRequest& job, const QStringList& extras, const Task& task) {
    makeFolder(home::cache() + "/tools");
    const QTemporaryDir folder(home::cache() + "/tools/resolve-XXXXXX");
    if (!folder.isValid())
        throw Error::cannotWrite(home::cache(), folder.errorString());
    QStringList requirements = extras;
    for (const Wheel& wheel : job.wheels)
        requirements << writeOutline(folder.path(), wheel.name, job);
    writeLinkPage(folder.filePath("wheels.html"), ownFiles(job, task));
    writeScratchFile(folder.filePath("requirements.txt"), requirements.join('\n').toUtf8() + '\n');
    writeScratchFile(folder.filePath("constraints.txt"), job.proposal.plan.pins.join('\n').toUtf8() + '\n');
    return job.wheels + (job.uv.isEmpty() ? withPip(folder.path(), job, task) : withUv(folder.path(), job, task));
}

bool has(const QList<Wheel>& wheels, const QString& package) {
    return std::ranges::any_of(wheels, [&](const Wheel& wheel) { return wheel.name.package == package; });
}

/// A bundle's install was resolved when the bundle was made.
QList<Wheel> fromBundle(const ResolveRequest& job) {
    const auto fits = [&](const Wheel& wheel) { return wheel.name.fit(job.proposal.plan.target) > 0; };
    for (QList<Wheel> install : job.proposal.sources->bundled()) {
        if (std::ranges::find(install, job.wheels.first().sha256, &Wheel::sha256) == install.end())
            continue;
        install.removeIf([](const Wheel& wheel) {
            return QStringList{"torch", "torchvision", "torchaudio", "uv"}.contains(wheel.name.package);
        });
        if (std::ranges::all_of(install, fits))
            return job.wheels + install;
    }
    return {};
}

/// People expect NumPy and pip in an environment, and torchaudio where there is one, but an index without them does
/// not stop the install.
QList<Wheel> withAsMuchAsFits(const ResolveRequest& job, bool wantsPip, const Task& task) {
    const Request& request = job.proposal.request;
    QList<const ResolveRequest*> requests{&job};
    ResolveRequest noAudio = job;
    if (!request.needs("torchaudio") && noAudio.metadata.remove("torchaudio") > 0) {
        noAudio.wheels.removeIf([](const Wheel& wheel) { return wheel.name.package == "torchaudio"; });
        requests << &noAudio;
    }
    QList<std::pair<const ResolveRequest*, QStringList>> attempts;
    for (const ResolveRequest* each : requests) {
        const QStringList more = job.proposal.plan.undeclared() + (wantsPip ? QStringList{"pip"} : QStringList());
        if (!more.isEmpty())
            attempts.append({each, QStringList{"numpy"} + more});
        attempts.append({each, {"numpy"}});
    }
    for (const ResolveRequest* each : request.pin("numpy").isEmpty() ? requests : QList<const ResolveRequest*>())
        attempts.emplace_back(each, QStringList());
    while (true) {
        const auto [each, extras] = attempts.takeFirst();
        try {
            return resolveOnce(*each, extras, task);
        } catch (const Error& error) {
            if (error.code != "unresolvable" || attempts.isEmpty())
                throw;
        }
    }
}

} // namespace

QList<Wheel> resolve(const ResolveRequest& job, const Task& task) {
    task.status(Text::tr("Working out what else PyTorch needs"));
    const bool isForeign = !job.foreignPython.isNull();
    const auto ownPip = isForeign ? std::nullopt : WheelName::parse(QFileInfo(job.python.pipWheel).fileName());
    QList<Wheel> wheels = fromBundle(job);
    if (wheels.isEmpty())
        wheels = withAsMuchAsFits(job, !ownPip && !isForeign, task);
    if (ownPip && !has(wheels, "pip"))
        wheels << Wheel{
            *ownPip, {}, QFileInfo(job.python.pipWheel).size(), {{"Python", QUrl::fromLocalFile(job.python.pipWheel)}}};
    for (const auto& [package, planned] : {std::pair(QString("torchaudio"), !job.proposal.plan.torchaudio.isNull()),
                                           {"numpy", true},
                                           {"pip", !isForeign}}) {
        if (planned && !has(wheels, package))
            task.warn(Text::tr("%1 is left out, since the index has none that fits.").arg(package));
    }
    return wheels;
}

std::optional<Wheel> resolveTool(ResolveRequest job, const QString& requirement, const Task& task) {
    job.wheels.clear();
    try {
        const QList<Wheel> wheels = resolveOnce(job, {requirement}, task);
        return wheels.isEmpty() ? std::nullopt : std::optional(wheels.first());
    } catch (const Error& error) {
        if (error.code != "unresolvable")
            throw;
        return std::nullopt;
    }
}

} // namespace ts
