#include "project/requirement_file.h"

#include "model/error.h"

#include <QRegularExpression>

namespace ts {
namespace {

std::optional<QString> markerValue(QString word, const QVariantMap& values) {
    if (word.front() == '"' || word.front() == '\'')
        return word.mid(1).chopped(1);
    return values.contains(word.replace('.', '_')) ? std::optional(values[word].toString()) : std::nullopt;
}

bool compareValues(const QString& left, const QString& op, const QString& right, bool asVersions) {
    if (op.endsWith("in"))
        return right.contains(left) == (op == "in");
    try {
        if (asVersions)
            return VersionSpec(op + right).contains(Version(left));
    } catch (const Error&) {
        // What is not a version is compared as text.
    }
    return op == "!=" ? left != right : op.endsWith('=') && left == right;
}

} // namespace

QVariantMap markerEnvironment(Os os, const Version& python) {
    const bool windows = os == Os::Windows;
    const QString full = python.size() > 2 ? python.str() : python.str() + ".99";
    return {{"python_version", python.series().str()},
            {"python_full_version", full},
            {"implementation_version", full},
            {"os_name", windows ? "nt" : "posix"},
            {"sys_platform", windows ? "win32" : "linux"},
            {"platform_system", windows ? "Windows" : "Linux"},
            {"platform_machine", windows ? "AMD64" : "x86_64"},
            {"platform_python_implementation", "CPython"},
            {"python_implementation", "CPython"},
            {"implementation_name", "cpython"},
            {"extra", ""}};
}

Truth evaluateMarker(const QString& marker, Os os, const Version& python) {
    static const QString operand = R"(("[^"]*"|'[^']*'|[\w.]++))";
    static const QRegularExpression token(operand + R"(\s*(===|[=!~<>]=|<|>|(?:not\s+)?in\b)\s*)" + operand +
                                          R"(|\w+|\S)");
    struct Group {
        Truth earlier = Truth::False; ///< the terms before the last "or"
        Truth current = Truth::True;
        Truth value() const { return std::max(earlier, current); }
    };
    const QVariantMap values = markerEnvironment(os, python);
    QList<Group> groups(1); // one more for each open parenthesis
    bool wantsTerm = true;
    for (const auto& match : token.globalMatch(marker)) {
        const QString text = match.captured();
        const bool isTest = match.capturedLength(2) > 0;
        if (wantsTerm != (isTest || text == "("))
            return Truth::Unknown;
        wantsTerm = !isTest && text != ")";
        Truth term = Truth::True;
        if (isTest) {
            const auto left = markerValue(match.captured(1), values);
            const auto right = markerValue(match.captured(3), values);
            if (!left || !right)
                term = Truth::Unknown;
            else if (!compareValues(*left, match.captured(2), *right, text.contains("_version")))
                term = Truth::False;
        } else if (text == "(") {
            groups.emplaceBack();
        } else if (text == ")" && groups.size() > 1) {
            term = groups.takeLast().value();
        } else if (text == "or") {
            groups.last() = {groups.last().value()};
        } else if (text != "and") {
            return Truth::Unknown;
        }
        groups.last().current = std::min(groups.last().current, term);
    }
    return groups.size() > 1 || (wantsTerm && !marker.isEmpty()) ? Truth::Unknown : groups.last().value();
}

} // namespace ts
