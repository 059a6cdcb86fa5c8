#pragma once

#include "model/lists.h"

#include <QString>

#include <compare>

namespace ts {

/// Dotted numbers, compared part by part: 570.124.06 is above 570.26, and 3.9 equals 3.9.0.
class Version {
public:
    Version() = default;
    /// Null unless the whole text is dotted numbers.
    explicit Version(const QString& text);
    Version(int first, int second);
    /// The numbers that the text starts with: 2.8.0 of "2.8.0.dev20250601+cu128".
    static Version leading(const QString& text);

    bool isNull() const { return m_parts.isEmpty(); }
    qsizetype size() const { return m_parts.size(); }
    int part(qsizetype index) const { return m_parts.value(index); }
    /// The first two parts, as in Python's "3.11".
    Version series() const { return isNull() ? Version() : Version(part(0), part(1)); }
    bool startsWith(const Version& prefix) const;
    /// As it was written, leading zeros included.
    const QString& str() const { return m_text; }

    std::weak_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    QList<int> m_parts;
    QString m_text;
};

/// A set of releases in pip's or conda's notation: "==2.1.*", ">=1.7,<2", "~=2.1", "=1.12", "3.10|3.11".
/// A post-release counts as its release, as it does in the catalog.
class VersionSpec {
public:
    static constexpr int longest = 1000;

    VersionSpec() = default;
    /// A bare "2.7" means every 2.7.x. Throws a usage Error when the text is no such set.
    explicit VersionSpec(const QString& text);

    bool isEmpty() const { return m_alternatives.isEmpty(); }
    bool contains(const Version& version) const;
    /// Whether any release of a series, such as Python 3.8, is in the set.
    bool containsSeries(const Version& series) const;
    const QString& str() const { return m_text; }
    /// The same set as pip reads it, though pip has no "|".
    QString pipText() const;
    /// And as conda does.
    QString condaText() const;
    VersionSpec intersected(const VersionSpec& other) const;

private:
    struct Clause {
        QString op;
        Version version;
        QString suffix; ///< ".*", or a pre-release such as "rc1", which comes just before `version`
    };
    QList<QList<Clause>> m_alternatives;
    QString m_text;
};

} // namespace ts
