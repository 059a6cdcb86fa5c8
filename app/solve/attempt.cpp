#include "solve/attempt.h"

#include "fetch/fetch.h"
#include "model/specifier.h"
#include "probe/environment.h"
#include "resolve/requirement_set.h"
#include "support/credentials.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ts {
namespace {

/// A resolver would fetch and build a dependency that is given by address, so it is asked for by name.
Outline withoutAddresses(Outline outline) {
    static const QRegularExpression address(R"( *@ *\S*[^\s;])");
    outline.headers.replaceInStrings(address, {});
    return outline;
}

} // namespace

Attempt::Attempt(Workbench& bench, Proposal proposal)
    : m_bench(&bench), m_proposal(std::move(proposal)), m_lines(linesFor(bench.project, plan().target.os, python())) {
    gatherWants();
    if (!bench.tool)
        return;
    outlineTorch();
    m_base.sources = bench.sources;
    m_base.localWheels = localDependencies(m_proposal, bench.task);
    const Version own = plan().basePython ? plan().basePython->version : Version();
    const auto standalone = bench.catalog.standalone(plan().target.os, python());
    m_base.foreignPython = own.size() > 2 ? own : (standalone ? standalone->version : Version(python().str() + ".99"));
    for (const QString& place : bench.awaitsConsent() ? QStringList() : bench.project.findLinks) {
        if (place.contains("://"))
            m_base.linkPages << credentials::attach(place);
        for (const Wheel& wheel : wheelsIn(place))
            m_base.localWheels << wheel.links.first().url.toLocalFile();
    }
    if (!bench.awaitsConsent())
        m_base.indexes = mapped(bench.project.indexes, credentials::attach);

    // What the environment's other packages ask for holds as far as it can.
    for (const auto& [name, package] : m_proposal.environment.packages.asKeyValueRange()) {
        if (!m_base.installed.contains(name) || m_wants.contains(name))
            continue;
        for (const Requirement& need : requirementsOf(package, plan().target)) {
            if (!need.specifier.isEmpty() && !isTiedToTorch(need.name) &&
                overlap(m_wants.value(need.name).specifier, need.specifier))
                m_limits[need.name] << need.name + need.specifier;
        }
    }
    // Code that was written beside old releases keeps their limits, even where those releases are lifted.
    QMap<QString, QString> pinned;
    for (const Requirement& line : m_lines) {
        if (line.specifier.startsWith("=="))
            pinned[line.name] = versionsIn(line.specifier).value(0);
    }
    addLimits(pinned);
    addLimits({{"torch", plan().build.torch.str()}});
}

ResolverInput Attempt::resolverInput() {
    ResolverInput input = m_base;
    input.trace = &m_trace;
    input.undated = m_undated;
    for (const Want& want : std::as_const(m_wants)) {
        if (!want.outline.version.isEmpty() && want.hold == Want::Hold::Supplied) {
            input.required[want.name] = withoutAddresses(want.outline);
            input.installed.remove(want.name);
        }
        if (!want.isOpen() && !input.required.contains(want.name))
            continue;
        QStringList extras;
        for (const Requirement& line : want.lines)
            extras << line.extras;
        extras.removeDuplicates();
        if (want.isAsked())
            input.requirements << want.name + (extras.isEmpty() ? "" : '[' + extras.join(',') + ']');
        for (const QString& specifier : want.isOpen() ? QStringList{want.specifier, want.tie} : QStringList()) {
            if (!specifier.isEmpty())
                input.constraints << want.name + specifier;
        }
        if (want.hold == Want::Hold::Above && want.isAsked())
            input.lowest << want.name + want.specifier;
        if (want.hold != Want::Hold::Kept || want.written.startsWith("=="))
            input.undated << want.name;
    }
    for (const QStringList& limits : m_limits)
        input.constraints << limits;
    // Packages import its pkg_resources without asking for it.
    if (m_needsSetuptools && m_limits.contains("setuptools"))
        input.requirements << "setuptools";
    for (const auto& [name, offer] : m_offers.asKeyValueRange())
        input.offered[name] = withoutAddresses(offer.outline);
    input.asOf = m_followsDate ? m_bench->request.project.asOf : QDate();
    return input;
}

/// True for a solution that needs no second look.
bool Attempt::resolveOnce() {
    m_bench->task.status(
        Text::tr("Working out the packages for Python %1 and PyTorch %2").arg(python(), plan().build.name()));
    m_solution.reset();
    m_failure.reset();
    try {
        m_solution = m_bench->tool->resolve(resolverInput(), m_bench->task);
    } catch (const Error& error) {
        if (error.code != "unresolvable")
            throw;
        m_failure = error;
    }
    QList<Demand> demands;
    for (Demand demand : m_trace.demands) {
        const Want want = m_wants.value(demand.dependent);
        const Family family = plan().family();
        const auto* planned = findBy(family, demand.package, &Family::value_type::first);
        demand.isFirm = want.written.startsWith("==") && want.hold != Want::Hold::Free;
        // The newest release of some package is no reason to replace a torch that is there.
        if (planned != nullptr && plan().installed && m_solution)
            continue;
        if (planned == nullptr
                ? m_solution && versions().contains(demand.package)
                : want.isAsked() && want.hold != Want::Hold::Above && !allows(demand.specifier, planned->second.str()))
            demands << demand;
    }
    m_bench->learn(demands);
    if (m_trace.lacksDates && m_bench->request.project.asOf.isValid() && std::exchange(m_followsDate, false)) {
        m_failure.reset();
        return false;
    }
    return m_solution && !offerSourceArchives() && !addLimits(versions()) && !releaseDamaged();
}

bool Attempt::tryAsWritten() {
    while (m_bench->tool && !resolveOnce()) {
        if (m_failure)
            return false;
    }
    return true;
}

void Attempt::solve() {
    constexpr int mostRounds = 200;
    if (m_failure && m_isScreened)
        m_failure.reset(); // that was before the screening
    for (int round = 0; m_bench->tool && !(m_solution && round == 0) && !resolveOnce(); ++round) {
        if (m_failure && (round >= mostRounds || !giveWay()))
            throw Error(*m_failure);
    }
}

/// A resolver that may not build passes over such a release, and takes an ancient one of whatever depends on it.
bool Attempt::offerSourceArchives() {
    constexpr qsizetype mostExamined = 60;
    const QMap<QString, QString> chosen = versions();
    QList<std::pair<QString, QString>> sought;
    for (auto [name, specifier] : m_trace.wheelless) {
        // A named package may have had wheels long ago, and since then source archives alone.
        const Want want = m_wants.value(name);
        const bool isNamed = want.isAsked() && want.hold == Want::Hold::Kept && chosen.contains(name);
        specifier = isNamed ? want.specifier : specifier;
        if (m_examined.size() < mostExamined && !m_examined.contains(name + specifier) &&
            !torchFamily().contains(name) && !m_base.installed.contains(name) &&
            (isNamed || !(want.isAsked() || chosen.contains(name)))) {
            m_examined << name + specifier;
            sought.emplace_back(name, specifier);
        }
    }
    m_bench->releases->load(mapped(sought, &std::pair<QString, QString>::first), m_bench->task);
    bool hasNew = false;
    for (const auto& [name, specifier] : sought) {
        const QList<Release> allowed = allowedBy(m_bench->releases->of(name, m_bench->task), specifier);
        const bool hasWheel = std::ranges::any_of(allowed, [&](const Release& one) { return one.fits(python()); });
        if (!m_offers.contains(name) && (!hasWheel || (chosen.contains(name) && !resolverInput().asOf.isValid())))
            hasNew |= offerSourceArchive(name, specifier);
    }
    return hasNew;
}

/// Gives whether the last solution breaks one of the new limits.
bool Attempt::addLimits(const QMap<QString, QString>& versions) {
    bool isBroken = false;
    for (const QJsonValue rule : m_bench->catalog.sections["hiddenLimits"].toArray()) {
        const QString when = rule["when"].toString();
        const QString limit = rule["limit"].toString();
        const QString trigger = when.section('<', 0, 0);
        const QString package = limit.section('<', 0, 0);
        const QString specifier = limit.mid(package.size());
        if (!versions.contains(trigger) || !allows(when.mid(trigger.size()), versions[trigger]) ||
            m_droppedLimits.contains(package) || m_limits.value(package).contains(limit) ||
            !overlap(m_wants.value(package).specifier, specifier))
            continue;
        if (torchFamily().contains(package)) {
            m_bench->learn({{trigger, package, specifier}});
            continue;
        }
        m_limits[package] << limit;
        const bool bringsSetuptools = package == "setuptools" && trigger != "torch";
        m_needsSetuptools |= bringsSetuptools;
        if (const auto installed = m_base.installed.find(package);
            installed != m_base.installed.end() && !allows(specifier, installed->version))
            m_base.installed.erase(installed);
        isBroken |= versions.contains(package) ? !allows(specifier, versions[package]) : bringsSetuptools;
    }
    return isBroken;
}

bool Attempt::releaseDamaged() {
    const QStringList damaged =
        filtered(m_solution->kept, [&](const QString& name) { return isDamaged(m_proposal.environment, name); });
    for (const QString& name : damaged)
        m_limits[name] << name + "==" + m_base.installed.take(name).version;
    return !damaged.isEmpty();
}

QMap<QString, QString> Attempt::versions() const {
    QMap<QString, QString> versions = m_solution ? m_solution->taken : QMap<QString, QString>();
    for (const LockedFile& file : m_solution ? m_solution->wheels : QList<LockedFile>())
        versions[file.wheel().package] = file.wheel().fullVersion;
    for (const QString& name : m_solution ? m_solution->kept : QStringList())
        versions[name] = m_proposal.environment.packages[name].version;
    for (const Want& want : m_wants) {
        if (want.hold == Want::Hold::Supplied || want.hold == Want::Hold::Pending)
            versions[want.name] = want.outline.version;
    }
    return versions;
}

int Attempt::moves() const {
    constexpr int leftOutWeight = 5;
    const QMap<QString, QString> chosen = versions();
    auto moves = static_cast<int>(m_undated.size());
    for (const Want& want : m_wants) {
        const QString version = chosen.value(want.name);
        if (want.hold == Want::Hold::LeftOut)
            moves += want.isNeeded ? leftOutWeight : 0;
        else if (want.isLiftedTo(version))
            ++moves;
    }
    return moves;
}

} // namespace ts
