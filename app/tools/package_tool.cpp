#include "tools/package_tool.h"

#include "fetch/fetch.h"
#include "fetch/store.h"
#include "model/specifier.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "support/zip.h"

#include <QDir>
#include <QProcessEnvironment>

namespace ts {
namespace {

const Version oldestUv(0, 7); // the first that writes pylock.toml

QString ownUv() {
    return home::path("tools/" + platform::programName("uv"));
}

bool uvRuns(const QString& path, const Task& task) {
    if (!QFileInfo(path).isFile())
        return false;
    const Outcome outcome =
        run({.program = path, .arguments = {"--version"}, .logName = "uv-version", .timeout = std::chrono::seconds(20)},
            task);
    return outcome.ok() && Version(outcome.output.simplified().section(' ', 1, 1)) >= oldestUv;
}

/// Fetches the newest of these wheels of uv that is made for this system, and takes the program out.
void unpackUv(QList<Wheel> wheels, const QString& specifier, const Python& python, const Task& task) {
    wheels.removeIf([&](const Wheel& wheel) {
        const WheelName& name = wheel.name;
        return name.package != "uv" || name.release < oldestUv || !allows(specifier, name.fullVersion) ||
               name.fit({platform::os(), python.version.series()}) == 0;
    });
    if (wheels.isEmpty())
        return;
    const Wheel newest = std::ranges::max(wheels, {}, [](const Wheel& wheel) { return wheel.name.release; });
    const QUrl& url = newest.links.first().url;
    QFile file(url.isLocalFile() ? url.toLocalFile() : fetchOne(LockedFile::of(newest), {}, task));
    const QByteArray program = readZipEntry(file, QRegularExpression(R"(/scripts/uv(\.exe)?$)"), 200 << 20);
    if (program.isEmpty())
        return;
    writeFile(ownUv(), program);
    QFile::setPermissions(ownUv(), QFile::permissions(ownUv()) | QFile::ExeOwner);
}

} // namespace

PackageTool::PackageTool(Python python, const Task& task) : m_python(std::move(python)) {
    for (const QString& folder : platform::pathFolders() + QStringList{home::path("tools")}) {
        if (const QString path = folder + '/' + platform::programName("uv");
            m_uv.isEmpty() && m_python.version >= Version(3, 8) && uvRuns(path, task))
            m_uv = path;
    }
}

void PackageTool::obtainUv(const Catalog& catalog, const Sources& sources, bool offline, const Task& task) {
    if (!m_uv.isEmpty() || m_python.version < Version(3, 8) || QFile::exists(ownUv()))
        return;
    QList<Wheel> local;
    for (const QString& folder : sources.findLinks())
        local << wheelsIn(folder);
    unpackUv(local, {}, m_python, task);
    if (!QFile::exists(ownUv()) && !offline) {
        task.status(Text::tr("Getting the installer uv"));
        const QString specifier = catalog.sections["uv"]["requirement"].toString().remove("uv");
        try {
            unpackUv(sources.wheelsOf("uv", task), specifier, m_python, task);
        } catch (const Error& error) {
            log::info(error.message.english());
        }
    }
    if (uvRuns(ownUv(), task))
        m_uv = ownUv();
    else
        log::info("uv cannot be had or cannot run; pip takes its place");
}

void PackageTool::retryWithPip(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (m_uv.isEmpty() || error.code != "tool-failed")
            throw;
        log::info("uv failed, so pip takes its place: " + error.details);
        m_uv.clear();
        work();
    }
}

/// uv gets the user's proxy and certificates, and none of the user's other uv settings.
Command PackageTool::uv(const QStringList& arguments) const {
    Command command{
        m_uv, QStringList{"pip"} + arguments + QStringList{"--no-config", "--no-python-downloads", "--no-progress"},
        "uv-" + arguments.first()};
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("UV_") && !name.startsWith("UV_HTTP_"))
            command.environment[name] = "";
    }
    command.environment["UV_CACHE_DIR"] = home::cache() + "/tools/uv";
    return command;
}

Command PackageTool::pip(const QString& interpreter, const QStringList& arguments, const QString& prelude) const {
    const QString start = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); import pip; " + prelude +
                          "runpy.run_module('pip', run_name='__main__', alter_sys=True)";
    return {interpreter,
            QStringList{"-I", "-u", "-X", "utf8", "-c", start, QFileInfo(m_python.pip).path()} + arguments +
                QStringList{"--disable-pip-version-check", "--no-input", "--cache-dir", home::cache() + "/tools/pip"},
            "pip-" + arguments.first()};
}

QList<Conflict> PackageTool::check(const Outlines& packages, const Task& task) {
    static const QRegularExpression ofPip(
        R"((?m)^(\S+) \S+ (?:requires|has requirement) (([\w.-]+)[^;\n]*?)(?:;.*)?, (?:which is (not)|but you))");
    static const QRegularExpression ofUv(R"(package `(\S+)` requires `(([\w.-]+)[^;`]*)[^`]*`, but (?:it's (not)|`))");
    const ScratchFolder folder;
    QString output;
    retryWithPip([&] {
        // uv checks only an environment, so it gets an empty one. pip is shown the outlines in place of its own folder.
        const QString env = folder.filePath("env");
        if (!m_uv.isEmpty() &&
            !run({m_uv, {"venv", "--no-config", "--no-project", "--no-cache", "--python", m_python.path, env}}, task)
                 .ok())
            throw toolFailure({}, {});
        const QString site = m_uv.isEmpty() ? folder.path() : platform::sitePackagesIn(env).value(0, env);
        for (const auto& [name, outline] : packages.asKeyValueRange())
            writeScratchFile(site + '/' + QString(name).replace('-', '_') + '-' + outline.version +
                                 ".dist-info/METADATA",
                             metadataFile(name, outline));
        Command command = pip(m_python.path, {"check"}, "import os; sys.path[0] = os.getcwd() + os.sep; ");
        command.arguments.prepend("-S");
        if (!m_uv.isEmpty())
            command = uv({"check", "--no-cache", "--python", env});
        command.folder = site;
        output = run(command, task).output;
    });
    QList<Conflict> conflicts;
    for (const auto& match : (m_uv.isEmpty() ? ofPip : ofUv).globalMatch(output))
        conflicts << Conflict{normalizedPackage(match.captured(1)), normalizedPackage(match.captured(3)),
                              match.hasCaptured(4) ? QString() : match.captured(2).trimmed()};
    return conflicts;
}

void PackageTool::unpack(const QList<LockedFile>& wheels, const QString& env, const QString& prefix, const Task& task) {
    const QString scratch = QFileInfo(prefix).path();
    const QString python = platform::pythonIn(env);
    // By name from a page of links, not by path, so that `pip freeze` later prints versions and not our cache.
    QStringList arguments{"install",  "--no-index",      "--no-deps", "--find-links=wheels.html",
                          "--prefix", nativePath(prefix)};
    for (const LockedFile& file : wheels)
        arguments << file.wheel().package + "==" + file.wheel().fullVersion;
    writeLinkPage(scratch + "/wheels.html", mapped(wheels, [&](const LockedFile& file) {
                      return file.isInStore ? store::writeInstallersPart(file, scratch + "/wheels") : file.path;
                  }));
    retryWithPip([&] {
        discardFolder(prefix);
        makeFolder(prefix);
        Command command = m_uv.isEmpty()
                              ? pip(python, arguments + QStringList{"--ignore-installed", "--no-compile",
                                                                    "--no-warn-script-location", "--isolated"})
                              : uv(arguments + QStringList{"--reinstall", "--link-mode=hardlink", "--offline",
                                                           "--no-cache", "--python", python});
        // uv deals a wheel's files out to its threads in runs, and torch's large libraries lie side by side.
        // With one thread a core they all fall to the same one.
        command.environment["UV_CONCURRENT_INSTALLS"] = "64";
        // It takes a zeroed 128 kB buffer for each file. Unless its allocator on Linux keeps blocks that large, the
        // kernel maps each one afresh, which is a quarter of the unpacking.
        command.environment["_RJEM_MALLOC_CONF"] = "tcache_max:262144";
        // On the environment's volume, so that unpacked files are linked or moved, and never copied.
        for (const char* name : {"TMPDIR", "TMP"})
            command.environment[name] = nativePath(scratch);
        // Even an isolated pip reads the environment's own settings, whose guard names the torch that is leaving.
        command.environment["PIP_CONFIG_FILE"] = platform::nullDevice();
        command.folder = scratch;
        command.onTick = unpackingProgress(env, task);
        if (const Outcome outcome = run(command, task); !outcome.ok())
            throw toolFailure(outcome, Text::tr("The packages could not be installed."));
    });
    discardFile(prefix + "/.lock");
    store::addSharedFiles(filtered(wheels, &LockedFile::isInStore), prefix, task);
}

QByteArray metadataFile(const QString& package, const Outline& outline) {
    const QStringList start{"Metadata-Version: 2.1", "Name: " + package, "Version: " + outline.version};
    return (start + outline.headers).join('\n').toUtf8() + '\n';
}

void writeLinkPage(const QString& page, const QStringList& files) {
    QString text = "<!DOCTYPE html>\n";
    for (const QString& file : files)
        text += "<a href=\"" + inertUrl(QUrl::fromLocalFile(file)) + "\">" +
                QFileInfo(file).fileName().toHtmlEscaped() + "</a>\n";
    writeScratchFile(page, text.toUtf8());
}

} // namespace ts
