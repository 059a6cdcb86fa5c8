#include "env/compiled_builds.h"

#include "env/activation.h"
#include "fetch/fetch.h"
#include "journal/tree.h"
#include "plan/compilers.h"
#include "probe/environment.h"
#include "support/files.h"
#include "support/home.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QThread>

namespace ts {
namespace {

/// One job for each core, as far as the free memory goes. The user's own MAX_JOBS comes first.
QString jobsFor(const SourceBuild& source, const Catalog& catalog) {
    const qint64 each = toolchainFact(catalog, "memoryPerJob")[source.hasCuda ? "cuda" : "cpp"].toInteger(1);
    const qint64 jobs = std::clamp<qint64>(platform::availableMemory() / each, 1, QThread::idealThreadCount());
    return qEnvironmentVariableIsEmpty("MAX_JOBS") ? QString::number(jobs) : qEnvironmentVariable("MAX_JOBS");
}

BuildSetting settingFor(const SourceBuild& source, const Proposal& proposal) {
    const Plan& plan = proposal.plan;
    const Environment env = readEnvironment(proposal.request.envDir);
    const Toolchain tools = env.settings().toolchain.value_or(Toolchain());
    BuildSetting setting{activationChanges(env.folder)};
    // The guard and the index are for the environment, and not for the one that pip builds in.
    for (const QString& name : settingVariableNames())
        setting.variables.remove(name);
    const QString archs = qEnvironmentVariable("TORCH_CUDA_ARCH_LIST", tools.archList);
    const QString jobs = jobsFor(source, *proposal.catalog);
    setting.variables.insert({{"TORCH_CUDA_ARCH_LIST", archs},
                              {"MAX_JOBS", jobs},
                              {"CMAKE_BUILD_PARALLEL_LEVEL", jobs},
                              {"LANGUAGE", "en"}});
    // Many a setup.py leaves its CUDA code out where it sees no GPU, as before the restart for a new driver.
    if (source.hasCuda && !tools.cudaHome.isEmpty() && !qEnvironmentVariableIsSet("FORCE_CUDA"))
        setting.variables["FORCE_CUDA"] = "1";
    const QStringList key{plan.target.python.str(),
                          plan.build.name(),
                          env.packages.value("numpy").version,
                          tools.cudaHome,
                          tools.compiler.version.str(),
                          archs};
    setting.cache = home::cache() + "/tools/pip/builds-" + platform::Sha256::of(key.join('\n').toUtf8()).left(16);
    return setting;
}

/// Adds the names, sizes and times of the files, without environments and what only Python or git writes.
void hashSourceTree(const QString& folder, platform::Sha256& hash, const Task& task) {
    task.throwIfCancelled();
    for (const QFileInfo& entry : QDir(folder).entryInfoList(journal::everyEntry, QDir::Name)) {
        if (!entry.isDir() || entry.isSymbolicLink())
            hash.add((entry.filePath() + '\n' + journal::stampOf(entry.filePath()) + '\n').toUtf8());
        else if (entry.fileName() != ".git" && entry.fileName() != "__pycache__" &&
                 environmentKind(entry.filePath()) == Environment::Kind::None)
            hashSourceTree(entry.filePath(), hash, task);
    }
}

/// The note (PEP 610) that pip leaves for a package that it has built from a folder.
void noteSourceFolder(const QString& prefix, const QString& folder) {
    const QString info = QDirIterator(prefix, {"*.dist-info"}, QDir::Dirs, QDirIterator::Subdirectories).next();
    const QJsonObject note{{"url", QString(QUrl::fromLocalFile(folder).toEncoded())}, {"dir_info", QJsonObject()}};
    writeScratchFile(info + "/direct_url.json", QJsonDocument(note).toJson(QJsonDocument::Compact));
    writeScratchFile(info + "/RECORD",
                     readFile(info + "/RECORD") + QFileInfo(info).fileName().toUtf8() + "/direct_url.json,,\n");
}

} // namespace

void buildCompiled(const SourceBuild& source, const QString& prefix, const Proposal& proposal, PackageTool& builder,
                   const Task& task) {
    const QString& env = proposal.request.envDir;
    const BuildSetting setting = settingFor(source, proposal);
    // pip keeps the wheel of an archive or of a commit by itself, but never that of a folder.
    if (source.isEditable || !QFileInfo(source.location).isDir())
        return builder.build(source, prefix, false, env + "/src", proposal.sources.get(), task, setting);
    const auto keptFolder = [&] {
        platform::Sha256 hash;
        hashSourceTree(source.location, hash, task);
        return QString(setting.cache + "/folders/" + hash.hex().left(16));
    };
    QString kept = keptFolder();
    if (wheelsIn(kept).isEmpty()) {
        makeFolder(setting.cache + "/folders");
        const ScratchFolder built(setting.cache + "/built");
        builder.build(source, built.filePath("wheel"), true, {}, proposal.sources.get(), task, setting);
        kept = keptFolder(); // a build may write into its source, such as a version.py
        discardFolder(kept);
        platform::putInPlace(built.filePath("wheel"), kept);
    } else {
        task.status(Text::tr("%1 was built earlier, and is taken from the cache").arg(source.name));
    }
    builder.unpack({LockedFile::at(LockedFile::Role::Wheel, kept + '/' + wheelsIn(kept).value(0).name.fileName)}, env,
                   prefix, task);
    noteSourceFolder(prefix, source.location);
}

} // namespace ts
