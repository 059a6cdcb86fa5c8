#include "resolve/conda.h"

#include "probe/environment.h"
#include "tools/conda.h"

#include <QVersionNumber>

namespace ts::conda {
namespace {

Lock lockOf(const QList<CondaPackage>& files) {
    Lock lock;
    for (const CondaPackage& file : files) {
        lock.files << LockedFile::at(LockedFile::Role::CondaPackage, file.path);
        lock.files.last().fileName =
            file.stem() + (file.path.endsWith(".conda", Qt::CaseInsensitive) ? ".conda" : ".tar.bz2");
        lock.remove << file.name;
    }
    return lock;
}

} // namespace

Listing listChannel(const PlanInput& input, const Task& task) {
    const Request& request = input.request;
    Listing listing{.complete = true};
    if (request.condaChannel == condaFiles) {
        listing.conda = filesIn(request.fileFolders);
        return listing;
    }
    task.status(Text::tr("Asking the sources which builds they have"));
    for (const QString& name : torchFamily()) {
        if (name == "torch" || request.wants(name))
            listing.conda << search(name == "torch" ? "pytorch" : name, input.machine.os, input.catalog, request, task);
    }
    return listing;
}

QList<CondaPackage> filesIn(const QStringList& folders) {
    QList<CondaPackage> found;
    for (const QString& folder : folders)
        found << condaPackagesIn(folder, {"*.conda", "*.bz2"});
    return found;
}

QList<CondaPackage> filesBesideTorch(const QStringList& folders, const Version& python) {
    QMap<QString, CondaPackage> newest;
    for (const CondaPackage& file : filesIn(folders)) {
        const auto release = [](const CondaPackage& package) { return QVersionNumber::fromString(package.version); };
        if (!torchFamily().contains(file.wheelName()) && (file.python().isNull() || file.python() == python) &&
            release(file) >= release(newest.value(file.name)))
            newest[file.name] = file;
    }
    return newest.values();
}

Lock resolvePython(const Proposal& proposal, const Task& task) {
    const Request& request = proposal.request;
    const Version& series = proposal.plan.target.python;
    if (request.offline)
        return lockOf(filesBesideTorch(request.fileFolders, series));
    QStringList specs{"python=" + series.str(), "pip"};
    if (!request.python.isEmpty())
        specs.first() = "python " + series.str() + ".*," + request.python.condaText();
    return solve("conda-forge", specs, proposal.plan.build, *proposal.catalog, request, task);
}

Lock resolveTorch(const Proposal& proposal, const Task& task) {
    const Request& request = proposal.request;
    const Plan& plan = proposal.plan;
    const QList<CondaPackage> present = condaRecords(request.envDir);
    if (request.condaChannel == condaFiles) {
        QList<CondaPackage> files = filesBesideTorch(request.fileFolders, plan.target.python);
        files.removeIf([&](const CondaPackage& file) {
            return file.name == "python" || containsBy(present, file.stem(), &CondaPackage::stem);
        });
        return lockOf(files + plan.condaPackages);
    }
    QStringList specs = condaSpecs(plan, request, *proposal.catalog);
    const auto isPresent = [&](const CondaPackage& wanted) {
        return std::ranges::any_of(present, [&](const CondaPackage& record) {
            return record.name == wanted.name && record.version == wanted.version &&
                   record.backend() == wanted.backend();
        });
    };
    // The solver would find nothing to do about files that are damaged.
    if (!proposal.environment.unfit.isEmpty() && std::ranges::all_of(plan.condaPackages, isPresent)) {
        specs = specs.filter("torch") << "--force-reinstall";
        if (containsBy(present, "libtorch", &CondaPackage::name))
            specs << "libtorch";
    }
    return solve(request.condaChannel, specs, plan.build, *proposal.catalog, request, task);
}

} // namespace ts::conda
