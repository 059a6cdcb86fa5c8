// An offline PC cannot fetch what building takes, so a bundle holds wheels alone.
#include "bundle/gather.h"
#include "fetch/fetch.h"
#include "resolve/requirement_set.h"
#include "solve/solve.h"
#include "support/files.h"

namespace ts::bundle {

ProjectPlan buildForBundle(const Proposal& proposal, Lock& lock, PackageTool& tool, const Version& python,
                           const Task& task) {
    ProjectPlan project = recordedProject(proposal);
    Outlines built;
    for (SourceBuild source : proposal.plan.project->sourceBuilds) {
        const ScratchFolder folder;
        const QString location = source.location;
        if (source.isFromIndex)
            source.location = findBy(lock.files, location, &LockedFile::fileName)->path;
        project.packages.removeIf([&](const PlannedPackage& one) { return one.name == source.name; });
        try {
            tool.build(source, folder.path(), true, {}, proposal.sources.get(), task);
        } catch (const Error& error) {
            if (!(source.isImplied || (source.compiles && source.needsTorch)) || error.code != "build-failed")
                throw;
            project.leftOut << LeftOut{source.name,
                                       error.message + Text::tr("Its code can still be run from its own folder.")};
            continue;
        }
        LockedFile wheel = LockedFile::of(wheelsIn(folder.path()).value(0));
        const WheelName name = wheel.wheel();
        if (name.fit(proposal.plan.target) == 0 || (source.needsTorch && !name.platformTags.contains("any"))) {
            project.leftOut << LeftOut{
                source.name, Text::tr("It has compiled code, and what is built on this PC would not run there.")};
            continue;
        }
        built[name.package] = {name.fullVersion, headersIn(needsOf(wheel, proposal.request, task))};
        lock.files.removeIf([&](const LockedFile& file) { return file.wheel().package == name.package; });
        lock.files << wheel;
        const PlannedPackage* planned = findBy(proposal.plan.project->packages, source.name, &PlannedPackage::name);
        project.packages << PlannedPackage{name.package, name.fullVersion, planned != nullptr && planned->isNamed};
    }
    lock.files.removeIf([](const LockedFile& file) { return file.role == LockedFile::Role::SourceArchive; });
    Environment planned;
    for (const LockedFile& file : lock.files)
        planned.packages[file.wheel().package].version = file.wheel().fullVersion;
    QList<LockedFile> more = resolveNeedsOfBuilt(proposal, built, planned, tool, task, python);
    fetch(more, proposal.request, task, proposal.sources.get());
    for (const LockedFile& file : more)
        project.packages << PlannedPackage{file.wheel().package, file.wheel().fullVersion};
    lock.files << more;
    return project;
}

} // namespace ts::bundle
