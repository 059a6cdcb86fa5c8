#include "solve/releases.h"

#include "fetch/fetch.h"
#include "model/specifier.h"
#include "support/parallel.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace ts {
namespace {

constexpr int mostMinor = 20;

class ReleaseCollector {
public:
    ReleaseCollector(QString package, Target system) : m_package(std::move(package)), m_system(std::move(system)) {}

    void add(const IndexFile& file, const Link& link) {
        static const QRegularExpression archive(R"(^(.+)-(\d[\w.!]*)\.(tar\.gz|tar\.bz2|zip)$)");
        const QString name = file.url.fileName();
        LockedFile locked{.fileName = name,
                          .sha256 = file.sha256,
                          .size = file.size,
                          .links = {{link.source, file.url, link.connections, link.page}}};
        if (const auto wheel = WheelName::parse(name); wheel && wheel->package == m_package) {
            Release& release = releaseOf(wheel->fullVersion, file);
            const bool isPure = wheel->platformTags.contains("any");
            const auto pythons = pythonsOf(*wheel);
            release.pythons |= pythons;
            release.hasWheels |= !isPure || pythons.any(); // one for Python 2 alone is as good as none
            release.isCompiled |= !isPure;
            if (isPure && pythons.any())
                release.pureWheel = locked;
        } else if (const auto match = archive.match(name); normalizedPackage(match.captured(1)) == m_package) {
            locked.role = LockedFile::Role::SourceArchive;
            releaseOf(match.captured(2), file).sourceArchive = locked;
        }
    }

    QList<Release> releases() const {
        return mapped(m_releases, [](const auto& entry) { return entry.second; });
    }

private:
    Release& releaseOf(const QString& version, const IndexFile& file) {
        const QString plain = withoutLocal(version);
        Release& release = m_releases[{versionKey(plain), isPreRelease(plain) ? plain : QString()}];
        release.version = plain;
        release.isYanked &= file.isYanked;
        return release;
    }

    std::bitset<64> pythonsOf(const WheelName& wheel) {
        const QString tags = wheel.fileName.section('-', -3);
        if (!m_fits.contains(tags)) {
            auto& fits = m_fits[tags];
            for (int minor = 0; minor <= mostMinor; ++minor)
                fits[static_cast<size_t>(minor)] = wheel.fit({m_system.os, Version(3, minor), m_system.glibc}) > 0;
        }
        return m_fits[tags];
    }

    QString m_package;
    Target m_system;
    std::map<std::pair<VersionKey, QString>, Release> m_releases;
    QHash<QString, std::bitset<64>> m_fits; ///< by a wheel's tags
};

} // namespace

QList<Release> allowedBy(const QList<Release>& releases, const QString& specifier) {
    const bool isExact = !exactVersion(specifier).isEmpty();
    const QList<Release> allowed = filtered(releases, [&](const Release& release) {
        return (isExact || !release.isYanked) && allows(specifier, release.version);
    });
    const QList<Release> final =
        filtered(allowed, [](const Release& release) { return !isPreRelease(release.version); });
    return final.isEmpty() ? allowed : final;
}

ReleaseLists::ReleaseLists(const Sources& sources, Target system, QStringList indexes, const QStringList& findLinks)
    : m_sources(sources), m_system(std::move(system)), m_indexes(std::move(indexes)) {
    for (const QString& place : sources.findLinks() + findLinks) {
        if (place.contains("://"))
            m_linkPages << place;
        else
            m_localWheels << wheelsIn(place);
    }
}

QList<Link> ReleaseLists::pagesOf(const QString& package) const {
    QList<Link> pages = m_sources.generalPages(package);
    for (const QString& index : m_indexes)
        pages << Link{QUrl(index).host(), {}, 1, QUrl(index + (index.endsWith('/') ? "" : "/") + package + '/')};
    for (const QString& page : m_linkPages)
        pages << Link{QUrl(page).host(), {}, 1, QUrl(page)};
    return pages;
}

QList<Release> ReleaseLists::read(const QString& package, const Task& task) const {
    ReleaseCollector collector(package, m_system);
    for (const Link& link : pagesOf(package)) {
        const Page page = racePages({Lane{{link.page}, true, checkIndexPage}}, task).first().first();
        if (!page.answered())
            throw Error(*page.error);
        forEachFile(page, [&](const IndexFile& file) { collector.add(file, link); });
    }
    for (const Wheel& wheel : m_localWheels) {
        if (wheel.name.package == package)
            collector.add({wheel.links.first().url, {}, wheel.size}, wheel.links.first());
    }
    return collector.releases();
}

void ReleaseLists::load(QStringList packages, const Task& task) {
    constexpr int mostThreads = 6; // each holds a whole page in memory
    packages.removeDuplicates();
    packages.removeIf([&](const QString& package) { return m_lists.contains(package); });
    std::vector<QList<Release>> lists(static_cast<size_t>(packages.size()));
    const Task silent = task.silent();
    inParallel(packages.size(), std::min(pagesOf({}).value(0).connections, mostThreads),
               [&](qsizetype i) { lists[static_cast<size_t>(i)] = read(packages.at(i), silent); });
    for (qsizetype i = 0; i < packages.size(); ++i)
        m_lists[packages[i]] = lists[static_cast<size_t>(i)];
}

QList<Release> ReleaseLists::of(const QString& package, const Task& task) {
    if (!m_lists.contains(package))
        m_lists[package] = read(package, task);
    return m_lists[package];
}

} // namespace ts
