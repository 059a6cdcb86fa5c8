// From a project's plan to the files that a run or a bundle fetches.
#include "resolve/requirement_set.h"
#include "solve/solve.h"

namespace ts {

QList<LockedFile> resolveNeedsOfBuilt(const Proposal& proposal, const Outlines& built, const Environment& env,
                                      PackageTool& tool, const Task& task, const Version& foreignPython) {
    const ProjectPlan& project = *proposal.plan.project;
    ResolverTrace trace;
    ResolverInput input{.constraints = proposal.plan.pins,
                        .localWheels = localDependencies(proposal, task),
                        .sources = proposal.sources.get(),
                        .target = proposal.plan.target,
                        .foreignPython = foreignPython,
                        .trace = &trace};
    // What is there meets any need, since the plan has weighed the project's own pins already.
    QMap<QString, QString> present;
    for (const PlannedPackage& package : project.packages)
        present[package.name] = package.version;
    for (const auto& [name, package] : env.packages.asKeyValueRange())
        present[name] = package.version;
    for (const auto& [name, outline] : built.asKeyValueRange()) {
        present[name] = outline.version;
        for (const QString& header : outline.headers) {
            const Requirement need = parseRequirement(header.section(':', 1), {});
            if (!requiredBy(header).isEmpty() && !present.contains(need.name) && !built.contains(need.name) &&
                !containsBy(project.leftOut, need.name, &LeftOut::name) &&
                !proposal.request.project.without.contains(need.name) && !need.marker.contains("extra"))
                input.requirements << (need.address.isEmpty() ? header.section(':', 1).trimmed() : need.name);
        }
    }
    if (input.requirements.isEmpty())
        return {};
    for (const auto& [name, version] : present.asKeyValueRange()) {
        if (!version.isEmpty())
            input.installed[name] = {version};
    }
    task.status(Text::tr("Working out what the built packages need"));
    while (true) {
        try {
            return tool.resolve(input, task).wheels;
        } catch (const Error& error) {
            const auto isBlamed = [&](const QString& text) {
                return trace.blamed.contains(requiredBy("Requires-Dist:" + text));
            };
            const auto blamed = std::ranges::find_if(input.requirements, isBlamed);
            if (error.code != "unresolvable" || blamed == input.requirements.end())
                throw;
            // A pin that does not fit is dropped first, and then the package.
            const QString name = requiredBy("Requires-Dist:" + *blamed);
            if (std::exchange(*blamed, name) == name) {
                task.warn(Text::tr("%1 is left out, since the index has none that fits.").arg(name));
                input.requirements.removeAll(name);
            }
        }
    }
}

void addProjectFiles(Lock& lock, const ProjectPlan& project) {
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < lock.files.size(); ++i)
        places[lock.files[i].wheel().package] = i;
    for (LockedFile file : project.wheels) {
        const QString package = file.wheel().package;
        file.isProjects = package.isEmpty() || !places.contains(package);
        if (file.isProjects)
            lock.files << file;
        else
            lock.files[places[package]] = file;
        lock.remove.removeAll(package);
    }
}

void checkListedHash(const LockedFile& file) {
    if (!file.allowedHashes.isEmpty() && !file.sha256.isEmpty() && !file.allowedHashes.contains(file.sha256))
        throw Error("hash-mismatch",
                    Text::tr("%1 has none of the hashes that the project lists for it.").arg(file.fileName),
                    Text::tr("The file may have been tampered with. Try another index, or ask the project's authors."),
                    "sha256:" + file.sha256);
}

} // namespace ts
