// The Toolkit from NVIDIA's own wheels, which hold nvcc from CUDA 13 on.
#include "fetch/fetch.h"
#include "model/specifier.h"
#include "plan/compilers.h"
#include "resolve/requirement_set.h"
#include "support/home.h"
#include "system/facts.h"
#include "system/parts.h"

#include <QDir>
#include <QRegularExpression>

namespace ts::sys {
namespace {

LockedFile newestToolkitWheel(const QString& package, const QString& specifier, const Proposal& proposal,
                              const Sources& sources, const Task& task) {
    QList<Wheel> wheels;
    for (const QString& folder : proposal.request.findLinks)
        wheels << wheelsIn(folder);
    wheels = filtered(wheels + sources.wheelsOf(package, task), [&](const Wheel& wheel) {
        const WheelName& name = wheel.name;
        return name.package == package && name.fit(proposal.plan.target) > 0 && !isPreRelease(name.fullVersion) &&
               allows(specifier, name.fullVersion);
    });
    if (wheels.isEmpty())
        throw Error("no-source", Text::tr("The index has no %1.").arg(QString(package + specifier)),
                    Text::tr("Check the network, or choose another source or another route for the Toolkit."));
    return LockedFile::of(
        std::ranges::max(wheels, {}, [](const Wheel& wheel) { return versionKey(wheel.name.fullVersion); }));
}

} // namespace

void resolveToolkitWheels(Lock& lock, const Proposal& proposal, const Task& task) {
    const NvidiaPlan& plan = proposal.plan.nvidia;
    const auto sources = generalSources(proposal, task);
    // The parts have version numbers of their own, which this package ties together for each release.
    LockedFile release =
        newestToolkitWheel("cuda-toolkit", "==" + plan.cuda.series().str() + ".*", proposal, *sources, task);
    lock.toolkit = Version::leading(release.wheel().fullVersion);
    QStringList wanted = packagesOfRoute(*proposal.catalog, "wheels", plan.components);
    for (const QString& header : headersIn(needsOf(release, proposal.request, task))) {
        if (!wanted.removeOne(requiredBy(header)))
            continue;
        const Requirement part = parseRequirement(header.section(':', 1), {});
        LockedFile file = newestToolkitWheel(part.name, part.specifier, proposal, *sources, task);
        file.role = Role::ToolkitArchive;
        // PyTorch may need the same wheel in the same run, and the store then takes that copy away.
        file.path =
            home::cache() + "/files/url-" + platform::Sha256::of(file.fileName.toUtf8()).left(16) + '/' + file.fileName;
        lock.files << file;
    }
}

QString toolkitWheelPlace(const QString& name) {
    static const QRegularExpression content(R"(^nvidia/cu\d+/(.*)$)");
    static const QRegularExpression licence(R"((?i)^(\w+)-[^/]*\.dist-info/(?:licenses/)?(licen[sc]e[^/]*)$)");
    if (const auto match = licence.match(name); match.hasMatch())
        return "licenses/" + match.captured(1) + '/' + match.captured(2);
    return content.match(name).captured(1).replace("bin/x86_64/", "bin/x64/");
}

} // namespace ts::sys

void ts::linkForTheLinker(const QString& libraries, const QString& links) {
    for (const QString& name : QDir(libraries).entryList({"lib*.so.*"}, QDir::Files))
        QFile::link(libraries == links ? name : libraries + '/' + name,
                    links + '/' + name.section(".so.", 0, 0) + ".so");
}
