#include "model/version.h"

#include "model/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace ts {
namespace {

QStringList alternativesIn(const QString& text) {
    static const QRegularExpression notEmpty("[^,]");
    return text.split('|').filter(notEmpty);
}

} // namespace

Version::Version(const QString& text) {
    const QString trimmed = text.trimmed();
    QList<int> parts;
    for (const QStringView piece : QStringView(trimmed).split(u'.')) {
        bool ok = false;
        parts << piece.toInt(&ok);
        if (!ok || !piece.front().isDigit())
            return;
    }
    m_parts = parts;
    m_text = trimmed;
}

Version::Version(int first, int second)
    : m_parts{first, second}, m_text(QString::number(first) + '.' + QString::number(second)) {}

Version Version::leading(const QString& text) {
    static const QRegularExpression numbers(R"(^\d+(\.\d+)*)");
    return Version(numbers.match(text).captured());
}

bool Version::startsWith(const Version& prefix) const {
    for (qsizetype i = 0; i < prefix.size(); ++i) {
        if (part(i) != prefix.part(i))
            return false;
    }
    return true;
}

std::weak_ordering Version::operator<=>(const Version& other) const {
    for (qsizetype i = 0; i < std::max(size(), other.size()); ++i) {
        if (part(i) != other.part(i))
            return part(i) <=> other.part(i);
    }
    return std::weak_ordering::equivalent;
}

VersionSpec::VersionSpec(const QString& text) : m_text(text.trimmed()) {
    static const QRegularExpression clause(
        R"((?i)^(===|[=!~<>]=|[<>=])?\s*v?(?:0!)?(\d++(?:\.\d++)*+)(\.?\*)?)"
        R"(([-_.]?(?:a|alpha|b|beta|r?c|pre|preview|dev)[-_.]?\d*)?(?:-\d+|[-_.]?(?:post|rev|r|dev)[-_.]?\d*){0,2}$)");
    const Text advice = Text::tr("Write it like 2.7.1, 2.7 or >=2.5.");
    if (text.size() > longest)
        throw Error::usage("bad-version", Text::tr("A version is longer than the limit of %1 characters.").arg(longest),
                           advice);
    for (const QString& alternative : alternativesIn(m_text)) {
        QList<Clause>& clauses = m_alternatives.emplaceBack();
        for (const QString& piece : alternative.split(',', Qt::SkipEmptyParts)) {
            const auto match = clause.match(piece.trimmed());
            const Version version(match.captured(2));
            if (version.isNull())
                throw Error::usage("bad-version", Text::tr("“%1” is not a version.").arg(text), advice);
            const QString op = match.captured(1);
            const QString pre = match.captured(4);
            if (op == "~=")
                clauses << Clause{">=", version, pre} << Clause{"==", Version(version.str().section('.', 0, -2)), ".*"};
            else if (op.isEmpty() || op == "=")
                clauses << Clause{"==", version, version.size() < 3 && pre.isEmpty() ? ".*" : pre};
            else
                clauses << Clause{op.left(2), version,
                                  match.capturedLength(3) > 0 && (op == "==" || op == "!=") ? ".*" : pre};
        }
    }
}

bool VersionSpec::contains(const Version& version) const {
    const auto holds = [&](const Clause& clause) {
        const bool same = clause.suffix == ".*" ? version.startsWith(clause.version)
                                                : version == clause.version && clause.suffix.isEmpty();
        if (clause.op == "!=")
            return !same;
        if (same)
            return clause.op.endsWith('=');
        return clause.op.startsWith(version < clause.version ? '<' : '>');
    };
    return isEmpty() || std::ranges::any_of(m_alternatives,
                                            [&](const auto& clauses) { return std::ranges::all_of(clauses, holds); });
}

bool VersionSpec::containsSeries(const Version& series) const {
    constexpr int mostPatches = 40;
    for (int patch = 0; patch < mostPatches; ++patch) {
        if (contains(Version(series.str() + '.' + QString::number(patch))))
            return true;
    }
    return false;
}

QString VersionSpec::pipText() const {
    QString text;
    for (const QList<Clause>& clauses : m_alternatives) {
        for (const Clause& clause : clauses) {
            if (!clause.version.isNull())
                text += (&clause == clauses.data() ? '|' : ',') + clause.op + clause.version.str() + clause.suffix;
        }
    }
    return text.mid(1);
}

QString VersionSpec::condaText() const {
    static const QRegularExpression wildcard(R"(==(?=[\d.]+\*))");
    return QString(m_alternatives.size() > 1 ? "(%1)" : "%1").arg(pipText().remove(wildcard));
}

VersionSpec VersionSpec::intersected(const VersionSpec& other) const {
    if (isEmpty() || other.isEmpty() || m_text == other.m_text)
        return isEmpty() ? other : *this;
    QStringList pairs;
    for (const QString& mine : alternativesIn(m_text)) {
        for (const QString& theirs : alternativesIn(other.m_text))
            pairs << mine + ',' + theirs;
    }
    return VersionSpec(pairs.join('|'));
}

} // namespace ts
