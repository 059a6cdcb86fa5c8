#include "model/specifier.h"

#include "model/version.h"

#include <QRegularExpression>

namespace ts {
namespace {

constexpr size_t stagePlace = 7;

bool clauseAllows(const QString& clause, const QString& version) {
    static const QRegularExpression parts(R"(^\s*(===|[=!~<>]=|[<>])?\s*(.*))");
    const auto match = parts.match(clause);
    const QString op = match.captured(1).left(2);
    if (op == "~=" || op.isEmpty() || clause.endsWith('*'))
        return VersionSpec(clause.section('+', 0, 0)).contains(Version::leading(version));
    const auto order = versionKey(version) <=> versionKey(match.captured(2));
    if (op == "!=")
        return std::is_neq(order);
    return std::is_eq(order) ? op.endsWith('=') : op.startsWith(std::is_lt(order) ? '<' : '>');
}

} // namespace

VersionKey versionKey(const QString& version) {
    static const QRegularExpression parts(R"(^v?(?:(\d+)!)?([\d.]*\d)(?:(?:-|[-_.]?post[-_.]?)(\d+))?([^+]*))");
    const auto match = parts.match(version.trimmed());
    VersionKey key{match.captured(1).toLongLong()};
    const QStringList numbers = match.captured(2).split('.');
    for (size_t i = 1; i < stagePlace; ++i)
        key.at(i) = numbers.value(static_cast<qsizetype>(i) - 1).toLongLong();
    if (match.capturedLength(4) > 0)
        key[stagePlace] = -1;
    else if (match.capturedLength(3) > 0)
        key[stagePlace] = match.captured(3).toLongLong() + 1;
    return key;
}

bool isPreRelease(const QString& version) {
    return versionKey(version)[stagePlace] < 0;
}

bool allows(const QString& specifier, const QString& version) {
    return std::ranges::all_of(specifier.split(',', Qt::SkipEmptyParts),
                               [&](const QString& clause) { return clauseAllows(clause, version); });
}

QString exactVersion(const QString& specifier) {
    static const QRegularExpression exact(R"((?:^|,)===?v?([^,*]+)(?:,|$))");
    return exact.match(specifier).captured(1);
}

bool overlap(const QString& first, const QString& second) {
    // A range that is not empty holds one of its bounds, or a version just above one.
    QStringList trials{"0"};
    for (const QString& version : versionsIn(first) + versionsIn(second))
        trials << version << version.section(".post", 0, 0) + ".0.0.1";
    return std::ranges::any_of(trials, [&](const QString& one) { return allows(first, one) && allows(second, one); });
}

QStringList versionsIn(const QString& specifier) {
    static const QRegularExpression version(R"((?:^|[=<>])v?(\d+(\.\d+)*((a|b|rc|\.post|\.dev)\d+)?))");
    QStringList versions;
    for (const auto& match : version.globalMatch(specifier))
        versions << match.captured(1);
    return versions;
}

QString withoutLocal(QString specifier) {
    static const QRegularExpression local(R"(\+[^,]*)");
    return specifier.remove(local);
}

} // namespace ts
