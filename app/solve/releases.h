// What the indexes hold of the packages that a project names. Their pages are read only once the resolver has met
// trouble, and each only once.
#pragma once

#include "fetch/sources.h"

#include <bitset>

namespace ts {

struct Release {
    QString version;
    std::bitset<64> pythons; ///< by minor number, those for which a wheel fits the system
    bool hasWheels = false;
    bool isCompiled = false; ///< it has a wheel for one system alone
    bool isYanked = true;
    std::optional<LockedFile> pureWheel;
    std::optional<LockedFile> sourceArchive;

    bool fits(const Version& python) const { return pythons[static_cast<size_t>(python.part(1)) % pythons.size()]; }
};

/// Those that a resolver would consider for the specifier, oldest first.
QList<Release> allowedBy(const QList<Release>& releases, const QString& specifier);

class ReleaseLists {
public:
    /// `indexes` and `findLinks` are the project's own.
    ReleaseLists(const Sources& sources, Target system, QStringList indexes, const QStringList& findLinks);

    /// Reads several pages at a time. Throws Error when an index does not answer.
    void load(QStringList packages, const Task& task);
    /// Oldest first; empty for a package that no index knows.
    QList<Release> of(const QString& package, const Task& task);

private:
    QList<Link> pagesOf(const QString& package) const;
    QList<Release> read(const QString& package, const Task& task) const;

    const Sources& m_sources;
    Target m_system;
    QStringList m_indexes;
    QStringList m_linkPages;
    QList<Wheel> m_localWheels;
    QHash<QString, QList<Release>> m_lists;
};

// ---- source_archive.cpp
/// What a source archive tells without being run.
struct SourceFacts {
    QStringList headers;
    bool compiles = false;
    bool needsTorch = false;
    bool hasCuda = false;
    bool suitsToolchain = false; ///< it has been read, and has no code but C, C++, CUDA and Cython
};
/// Fetches the archive, unless it is too large to be anything but compiled code. Throws Error.
SourceFacts inspectSourceArchive(LockedFile& archive, const Request& request, const Task& task);

} // namespace ts
