// What gives way when the resolver finds no solution. Each round changes the least that its complaint names.
#include "model/specifier.h"
#include "resolve/requirement_set.h"
#include "solve/attempt.h"

namespace ts {

bool Attempt::giveWay() {
    if (screen() || offerSourceArchives())
        return true;
    noteHurdles();
    if (loosenAround())
        return true;
    const QList<Want*> all = suspects();
    if (all.isEmpty())
        return false;
    const QList<Want*> pinned =
        filtered(all, [](const Want* want) { return want->hold == Want::Hold::Kept && !want->written.isEmpty(); });
    const auto asksForTorch = [&](const Want* want) {
        return containsBy(m_trace.demands, want->name, &Demand::dependent);
    };
    // A pin that is too old for this torch may suit an earlier one.
    if (m_trace.blamed.contains("torch") && !pinned.isEmpty() && std::ranges::none_of(all, asksForTorch))
        m_bench->learn({{pinned.first()->name, "torch", '<' + plan().build.torch.series().str()}});
    refuseIfOwnConflict(all);

    // The resolver keeps a pin that is its own floor where it can, so all suspects can be let go upwards at once.
    bool hasMoved = false;
    for (Want* want : pinned)
        hasMoved |= raise(*want);
    if (hasMoved)
        return true;
    // One that a later release may suit is the last to have its demands ignored.
    QList<Want*> inTurn = all;
    std::stable_partition(inTurn.begin(), inTurn.end(), [&](const Want* want) { return !maySuitOnceLifted(*want); });
    if (std::ranges::any_of(inTurn, [&](Want* want) { return relax(*want); }))
        return true;
    QList<Want*> limited = filtered(all, [](const Want* want) { return want->isOpen() && !want->specifier.isEmpty(); });
    std::stable_partition(limited.begin(), limited.end(),
                          [&](const Want* want) { return m_bench->isListedAs("followTorch", want->name); });
    if (limited.isEmpty()) {
        leaveOutOne(all);
        return true;
    }
    Want& want = *limited.first();
    want.reason = want.hold == Want::Hold::Kept ? clashOf(want) : want.reason;
    want.hold = Want::Hold::Free;
    want.specifier.clear();
    return true;
}

QList<std::pair<QString, QString>> Attempt::blamedWheelless() const {
    return filtered(m_trace.wheelless, [&](const auto& sought) { return m_trace.blamed.contains(sought.first); });
}

void Attempt::noteHurdles() {
    for (const QString& name : m_trace.blamed)
        m_hurdles.packages << name;
    m_hurdles.wheelless << blamedWheelless();
    m_hurdles.hasPython |= m_trace.blamesPython;
}

bool Attempt::mayDoBetterThan(const Attempt& solved) const {
    const auto isAskedOtherwise = [&](const QString& name) {
        if (torchFamily().contains(name))
            return plan().build != solved.plan().build;
        const Want here = m_screened.value(name);
        const Want there = solved.m_screened.value(name);
        return here.specifier != there.specifier || here.tie != there.tie;
    };
    const auto hasWheelHere = [&](const std::pair<QString, QString>& sought) {
        return std::ranges::any_of(
            allowedBy(m_bench->releases->of(sought.first, m_bench->task), sought.second),
            [&](const Release& one) { return one.fits(python()) && !one.fits(solved.python()); });
    };
    const Hurdles& hurdles = solved.m_hurdles;
    return hurdles.hasPython || std::ranges::any_of(hurdles.packages, isAskedOtherwise) ||
           std::ranges::any_of(hurdles.wheelless, hasWheelHere);
}

/// Gives up what nobody asked for: the installed versions, then the undeclared limits, then the date.
bool Attempt::loosenAround() {
    const QStringList& blamed = m_trace.blamed;
    if (m_base.installed.removeIf([&](const auto& it) { return it.key() != "pip" && blamed.contains(it.key()); }) > 0)
        return true;
    for (const QString& name : blamed) {
        if (m_limits.remove(name) > 0) {
            m_droppedLimits << name;
            return true;
        }
    }
    const ResolverInput input = resolverInput();
    for (const QString& name : input.asOf.isValid() ? blamed : QStringList()) {
        if (!input.required.contains(name) && !input.undated.contains(name)) {
            m_undated << name;
            return true;
        }
    }
    return false;
}

QList<Want*> Attempt::suspects() {
    QList<Want*> found;
    for (const QString& name : m_trace.blamed) {
        if (const auto want = m_wants.find(name);
            want != m_wants.end() && (want->isOpen() ? want->isAsked() || !want->specifier.isEmpty()
                                                     : want->hold == Want::Hold::Supplied && want->file))
            found << &*want;
    }
    return found;
}

bool Attempt::blamesTorch() const {
    return std::ranges::any_of(m_trace.blamed, [](const QString& name) { return torchFamily().contains(name); });
}

/// Lines that contradict each other on any machine are the project's to correct. conda's packages declare other needs
/// than their wheels, so its lines prove nothing.
void Attempt::refuseIfOwnConflict(const QList<Want*>& suspects) const {
    QList<Requirement> lines;
    for (const Want* want : suspects) {
        if (want->hold != Want::Hold::Kept || !want->tie.isEmpty() ||
            (blamesTorch() && m_bench->isListedAs("followTorch", want->name)))
            return;
        lines << want->lines;
    }
    if (blamesTorch()) {
        const QString pin = specifierOf(m_lines, "torch");
        if (!pin.startsWith("==") || !allows(pin, plan().build.torch.str()))
            return;
        lines << filtered(m_lines, [](const Requirement& line) { return line.name == "torch"; });
    }
    if (lines.size() > 1 && !m_trace.blamesMachine && !containsBy(lines, true, &Requirement::isConda))
        throw conflictOf(lines, m_failure->details);
}

Text Attempt::clashOf(const Want& want) const {
    QStringList others =
        filtered(m_trace.blamed, [&](const QString& name) { return name != want.name && m_wants.contains(name); });
    if (blamesTorch() || (others.isEmpty() && m_bench->isListedAs("followTorch", want.name)))
        return Text::tr("It does not go with PyTorch %1.").arg(plan().build.name());
    if (!others.isEmpty())
        return Text::tr("It does not go with the planned %1.").arg(others.join(", "));
    return Text::tr("It, or a package that it needs, does not exist for Python %1 on this system.").arg(python());
}

/// Names the dependency that would have to be compiled, if there is one.
Text Attempt::whyLeftOut(const Want& want) const {
    for (const auto& [name, specifier] : blamedWheelless()) {
        if (name == want.name || m_offers.contains(name) || !m_trace.dependencies.contains(name))
            continue;
        const QList<Release> allowed = allowedBy(m_bench->releases->of(name, m_bench->task), specifier);
        if (!allowed.isEmpty() && allowed.last().sourceArchive && !containsBy(allowed, true, &Release::hasWheels))
            return Text::tr("It needs %1, which has no wheel.").arg(name) +
                   Text::tr("--build %1 compiles it, and sets up the compiler for that.")
                       .arg(name)
                       .forConsole(Text::tr("To compile it, type %1 under “Compile”.").arg(name));
    }
    return clashOf(want);
}

bool Attempt::raise(Want& want) {
    const QList<Release> fitting = filtered(m_bench->releases->of(want.name, m_bench->task),
                                            [&](const Release& one) { return one.fits(python()); });
    const QList<Release> allowed = allowedBy(fitting, want.written);
    const QString floor = allowed.isEmpty() ? m_offers.value(want.name).outline.version : allowed.last().version;
    if (floor.isEmpty() || allowedBy(fitting, '>' + floor).isEmpty())
        return false;
    want.reason = clashOf(want);
    want.hold = Want::Hold::Above;
    want.specifier = ">=" + floor;
    return true;
}

/// Whether a line of a package's metadata asks for something that the resolver has blamed, and that cannot be had.
bool Attempt::isUnmet(const QString& header) const {
    const QString name = requiredBy(header);
    if (!m_trace.blamed.contains(name))
        return false;
    if (!torchFamily().contains(name))
        return name == "triton" || m_wants.value(name).hold == Want::Hold::LeftOut;
    const Requirement need = parseRequirement(header.section(':', 1), {});
    const QString specifier = need.address.isEmpty() ? need.specifier : QString();
    const Family family = plan().family();
    const auto* planned = findBy(family, name, &Family::value_type::first);
    return planned == nullptr || specifier.contains('+') || !allows(specifier, planned->second.str());
}

bool Attempt::maySuitOnceLifted(const Want& want) {
    if (want.hold != Want::Hold::Above)
        return false;
    const QList<Release> later = allowedBy(m_bench->releases->of(want.name, m_bench->task), want.specifier);
    std::optional<LockedFile> newest = later.isEmpty() ? std::nullopt : later.last().pureWheel;
    return !newest || std::ranges::none_of(headersOf(*newest), [&](const QString& header) { return isUnmet(header); });
}

/// Pure Python mostly runs on a later torch than it names, and without a package that this system lacks.
bool Attempt::relax(Want& want) {
    if (want.isRelaxed || !want.isAsked())
        return false;
    const auto isGone = [&](const QString& header) { return isUnmet(header); };
    const bool isOffered = m_offers.contains(want.name);
    std::optional<LockedFile> wheel = want.file;
    for (const Release& release : want.file || isOffered
                                      ? QList<Release>()
                                      : allowedBy(m_bench->releases->of(want.name, m_bench->task), want.written))
        wheel = release.pureWheel;
    if (!isOffered && (!wheel || !wheel->wheel().platformTags.contains("any")))
        return false;
    const QStringList gone = filtered(isOffered ? m_offers[want.name].outline.headers : headersOf(*wheel), isGone);
    if (gone.isEmpty())
        return false;
    if (!isOffered)
        supply(want, *wheel);
    (isOffered ? m_offers[want.name].outline : want.outline).headers.removeIf(isGone);
    const QStringList ignored =
        mapped(gone, [](const QString& header) { return header.section(':', 1).section(';', 0, 0).trimmed(); });
    want.isRelaxed = true;
    want.reason = Text::tr("%1 asks for %2, which cannot be had here. It is installed all the same.")
                      .arg(want.name, ignored.join(", "));
    return true;
}

/// The one that nothing else depends on. What was moved for its sake goes back.
void Attempt::leaveOutOne(const QList<Want*>& suspects) {
    Want* chosen = std::ranges::min(suspects, {}, [&](const Want* want) {
        return std::pair(m_trace.dependencies.contains(want->name), want->isFromUser());
    });
    const Text why = whyLeftOut(*chosen);
    const QString name = chosen->name;
    m_screened[name].leaveOut(why);
    for (const Want& want : std::as_const(m_wants)) {
        if (want.isRelaxed && want.name != name)
            m_screened[want.name] = want;
    }
    m_wants = m_screened;
}

} // namespace ts
