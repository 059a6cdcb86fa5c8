// Words for what an install will change in an environment that holds packages already.
#include "fetch/fetch.h"
#include "probe/environment.h"
#include "resolve/requirement_set.h"

namespace ts {
namespace {

/// The packages of torch's family that are to be installed, with their versions.
QMap<QString, QString> familyChanges(const Plan& plan, const Environment& env, const QList<LockedFile>& incoming) {
    QMap<QString, QString> changes;
    for (const LockedFile& file : incoming)
        changes[file.wheel().package] = file.wheel().fullVersion;
    // No index has named the files yet, or they are conda's.
    for (const auto& [name, version] : plan.family()) {
        if (!plan.installed && plan.wheels.isEmpty() &&
            (version != env.packages.value(name).release() || plan.build.backend != env.torch().backend ||
             env.unfit.contains(name)))
            changes[name] = Build{version, plan.build.backend}.name();
    }
    return changes;
}

/// The needed packages that are damaged. Nothing when the installed packages are not all that is needed.
std::optional<QStringList> damagedDependencies(const RequirementSet& set, const Environment& env, PackageTool& tool,
                                               const Task& task) {
    try {
        return filtered(tool.resolve(set.input, task).kept, [&](const QString& name) { return isDamaged(env, name); });
    } catch (const Error& error) {
        if (error.code != "unresolvable")
            throw;
        return std::nullopt;
    }
}

} // namespace

PackageChanges foreseeChanges(const Proposal& proposal, const Task& task) {
    const Plan& plan = proposal.plan;
    const Environment& env = proposal.environment;
    if (!env.isReused || (plan.installed && env.isAsRecorded))
        return {};
    RequirementSet set(proposal, env);
    const QMap<QString, QString> family = familyChanges(plan, env, set.incoming);
    bool canTell = proposal.hasPip() && set.incoming.size() == family.size();
    for (LockedFile& wheel : set.incoming) {
        const QByteArray metadata = readWheelMetadata(wheel, task);
        canTell &= !metadata.isEmpty();
        set.addIncoming(wheel, metadata);
    }
    QStringList added;
    QStringList again;
    bool needsMore = !canTell && !family.isEmpty();
    if (canTell) {
        PackageTool tool(*plan.basePython, task);
        if (env.isOurs())
            set.input.requirements << "pip";
        set.check(tool, task);
        const auto damaged = set.unmet.isEmpty() ? damagedDependencies(set, env, tool, task) : QStringList();
        again = damaged.value_or(QStringList());
        needsMore = !damaged;
    }

    const QStringList orphans = set.orphans();
    PackageChanges changes{{}, family.keys() + set.unmet.keys() + again + orphans, family.contains("torch")};
    QList<Text>& lines = changes.lines;
    for (const auto& [name, version] : family.asKeyValueRange()) {
        if (!env.packages.contains(name))
            added << name + ' ' + version;
        else if (env.packages[name].version == version)
            again << name;
        else
            lines << Text::tr("%1 %2 is replaced with %3.").arg(name, env.packages[name].version, version);
    }
    for (const auto& [name, requirements] : set.unmet.asKeyValueRange()) {
        if (requirements.isEmpty())
            added << name;
        else
            lines << Text::tr("%1 %2 is replaced, since this PyTorch needs %3.")
                         .arg(name, env.packages[name].version, requirements.join(", "));
    }
    if (!again.isEmpty())
        lines << Text::tr("These are installed again: %1").arg(again.join(", "));
    if (!added.isEmpty())
        lines << Text::tr("These are added, with what they need: %1").arg(added.join(", "));
    if (!orphans.isEmpty())
        lines << Text::tr("These belong to the earlier PyTorch, and go unless the new one needs them: %1")
                     .arg(orphans.join(", "));
    for (const Conflict& conflict : set.brokenDependents)
        lines << mayNeedUpdate(conflict.dependent, conflict.requirement);
    if (needsMore)
        lines << Text::tr("The packages that these need are added, or replaced where they do not fit.");
    return changes;
}

} // namespace ts
