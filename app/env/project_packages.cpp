// The project's step: its wheels, then the packages that have to be built.
#include "env/compiled_builds.h"
#include "env/install.h"
#include "fetch/fetch.h"
#include "probe/environment.h"
#include "probe/probe.h"
#include "resolve/requirement_set.h"
#include "solve/solve.h"
#include "support/files.h"
#include "support/log.h"

#include <QDirIterator>

namespace ts {
namespace {

/// Gives the name and the needs of what was installed.
std::pair<QString, Outline> installFromSource(const SourceBuild& source, const Proposal& proposal, PackageTool& builder,
                                              Transaction& transaction, const Task& task) {
    const QString& env = proposal.request.envDir;
    std::pair<QString, Outline> built;
    transaction.stage(env, [&](const QString& staging) {
        QString prefix = staging + "/p";
        const auto build = [&] {
            if (source.compiles || source.needsTorch)
                buildCompiled(source, prefix, proposal, builder, task);
            else
                builder.build(source, prefix, false, env + "/src", proposal.sources.get(), task);
        };
        if (source.isEditable && source.location.startsWith("git+"))
            transaction.fill(env + "/src", {}, build);
        else
            build();
        const QString info = QDirIterator(prefix, {"*.dist-info"}, QDir::Dirs, QDirIterator::Subdirectories).next();
        const QString stem = QFileInfo(info).completeBaseName();
        built = {normalizedPackage(stem.section('-', 0, 0)),
                 {stem.section('-', 1), headersIn(readFile(info + "/METADATA"))}};
        if (torchFamily().contains(built.first))
            throw Error(
                "build-failed", Text::tr("%1 would replace PyTorch.").arg(source.location),
                Text::tr("The details say why. To install the rest, add --without %1.")
                    .arg(source.name)
                    .forConsole(Text::tr("The details say why. To install the rest, type %1 under “Do without”.")
                                    .arg(source.name)),
                stem);
        setPackagesAside(env, {built.first}, transaction);
        return prefix;
    });
    return built;
}

} // namespace

void installProject(const Proposal& proposal, const Lock& lock, PackageTool& tool, Transaction& transaction,
                    const Task& task) {
    const QString& env = proposal.request.envDir;
    ProjectPlan project = recordedProject(proposal);
    const QList<LockedFile> files = filtered(lock.files, &LockedFile::isProjects);
    addWheels(proposal, filtered(files, [](const LockedFile& file) { return file.role == LockedFile::Role::Wheel; }),
              tool, transaction, task);

    Outlines built;
    QMap<QString, PackageOrigin> archives;
    std::optional<PackageTool> builder;
    for (SourceBuild source : proposal.plan.project->sourceBuilds) {
        const QString location = source.location;
        if (source.isFromIndex)
            source.location = findBy(files, location, &LockedFile::fileName)->path;
        if (!builder) {
            Python own = inspectPython(platform::pythonIn(env), task);
            own.pip = own.pip.isEmpty() ? tool.python().pip : own.pip;
            builder.emplace(own, task);
        }
        try {
            const auto [name, outline] = installFromSource(source, proposal, *builder, transaction, task);
            built[name] = outline;
            project.built[location] = name;
            if (source.isFromIndex)
                archives[name] = originOf(*findBy(files, location, &LockedFile::fileName), outline.version);
        } catch (const Error& error) {
            if (!source.isImplied || error.code != "build-failed")
                throw;
            // Many a project is run from its folder, and was never meant to be built.
            log::info(error.details);
            const Text why = error.message +
                             (source.isFromIndex ? Text() : Text::tr("Its code can still be run from its own folder."));
            task.warn(why);
            project.packages.removeIf([&](const PlannedPackage& one) { return one.name == source.name; });
            project.leftOut << LeftOut{source.name, why};
        }
    }
    if (!built.isEmpty()) {
        QList<LockedFile> more = resolveNeedsOfBuilt(proposal, built, readEnvironment(env), tool, task);
        fetch(more, proposal.request, task, proposal.sources.get(), env);
        addWheels(proposal, more, tool, transaction, task);
    }
    EnvironmentRecord record = recordFor(proposal);
    record.origins.removeIf([&](const auto& origin) { return built.contains(origin.key()); });
    record.origins.insert(archives);
    record.project = project;
    writeRecord(env, record, transaction);
}

} // namespace ts
