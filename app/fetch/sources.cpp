#include "fetch/sources.h"

#include "fetch/fetch.h"
#include "model/environment.h"
#include "support/credentials.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts {
namespace {

constexpr int namedConnections = 12;
constexpr int defaultConnections = 8;
constexpr int mostLinksPerFile = 32;
constexpr qint64 worthMirrors = 2 << 20;
const char* const noVariant = "-";

/// "cu102" for …/cu102/torch-1.5.0-….whl.
QString variantFolderOf(const QUrl& url) {
    static const QRegularExpression folder(R"(/(cpu|cu\d{2,3})/(torch\w*/)?[^/]*$)");
    return folder.match(url.path()).captured(1);
}

/// Whether the variant's folder has a file of this name that carries no "+variant".
bool isUntaggedIn(const QString& variant, const WheelName& name, const Catalog& catalog) {
    return name.local.isEmpty() && std::ranges::any_of(catalog.builds, [&](const CatalogBuild& build) {
               return build.untagged && build.backend.tag() == variant &&
                      (build.torch == name.release || build.torchvision == name.release);
           });
}

} // namespace

void Sources::checkMirror(const Catalog& catalog, const QString& mirror) {
    const QStringList names = QStringList{"auto", "none"} + mapped(catalog.sources, &Source::name);
    if (!names.contains(mirror))
        throw Error::usage("unknown-mirror", Text::tr("There is no mirror named “%1”.").arg(mirror),
                           Text::tr("Choose one of: %1").arg(names.join(", ")));
}

Sources::Sources(const Catalog& catalog, const Request& request, const QString& defaultIndex)
    : m_catalog(catalog), m_request(request),
      m_settings(request.offline ? UserSettings{.noIndex = true} : UserSettings::read()),
      m_bundled(bundledInstalls(request)) {
    // University mirrors block whole subnets for heavy use, so their cap holds however they are reached.
    for (const Source& source : catalog.sources) {
        for (const QUrl& url : QUrl::fromStringList({source.torch, source.general, source.python})) {
            if (!source.origin && !url.isEmpty() && !m_caps.contains({url.host(), url.port()}))
                m_caps[{url.host(), url.port()}] = source.connections;
        }
    }
    if (request.offline) {
        m_request.torchIndexUrl.clear();
        return;
    }
    applyNetworkSettings(m_settings);

    const bool mirrorIsNamed = request.mirror != "auto" && !known(&Source::general).isEmpty();
    if (!request.indexUrl.isEmpty()) {
        m_general = {named(request.indexUrl)};
    } else if (mirrorIsNamed) {
        m_general = known(&Source::general);
    } else if (!m_settings.noIndex) {
        if (!m_settings.indexUrl.isEmpty())
            m_general << named(m_settings.indexUrl);
        else if (!defaultIndex.isEmpty())
            m_general << named(defaultIndex);
        m_leavesIndex = m_general.isEmpty();
        m_pipsIndex = m_general.value(0).url;
        for (const QString& url : m_settings.extraIndexUrls)
            m_general << named(url);
        for (Index& index : m_general)
            index.connections = std::min(index.connections, defaultConnections);
        if (m_settings.indexUrl.isEmpty())
            m_general << known(&Source::general);
    }
    if (request.torchIndexUrl.isEmpty() && !m_settings.noIndex)
        m_torch = known(&Source::torch);
}

Sources::Index Sources::named(const QString& url) const {
    const bool isPage = url.endsWith('/') || url.endsWith(".html");
    return {QUrl(url).host(), isPage ? url : url + '/', capFor(QUrl(url), namedConnections), false, true};
}

QList<Sources::Index> Sources::known(QString Source::*address) const {
    const auto chosen = [&](const Source& source) {
        return source.name == m_request.mirror && !(source.*address).isEmpty();
    };
    const bool hasChosen = std::ranges::any_of(m_catalog.sources, chosen);
    QList<Index> indexes;
    for (const Source& source : m_catalog.sources) {
        const bool wanted = hasChosen ? chosen(source) : source.origin || m_request.mirror == "auto";
        if (wanted && !(source.*address).isEmpty())
            indexes << Index{source.name, source.*address, source.connections, source.flat && address == &Source::torch,
                             source.origin || hasChosen};
    }
    return indexes;
}

int Sources::capFor(const QUrl& url, int connections) const {
    return m_caps.value({url.host(), url.port()}, connections);
}

QList<Wheel> Sources::ask(QList<Index>& indexes, const QString& folder, const QStringList& packages, const Task& task) {
    if (indexes.isEmpty())
        return {};
    QList<Lane> lanes;
    for (const Index& index : indexes) {
        lanes << Lane{{}, index.trusted, checkIndexPage};
        for (const QString& package : index.flat ? QStringList{""} : packages)
            lanes.last().urls << QUrl(index.url + folder + (package.isEmpty() ? package : package + '/'));
    }
    const QList<QList<Page>> pages = racePages(lanes, task);
    QList<Wheel> wheels;
    QList<Index> answering;
    for (qsizetype i = 0; i < indexes.size(); ++i) {
        if (pages[i].first().answered())
            answering << indexes[i];
        for (qsizetype k = 0; k < pages[i].size(); ++k) {
            task.throwIfCancelled();
            // A network that wants a login also breaks secure connections, so the login page explains most.
            if (const Page& page = pages[i][k]; !page.answered() && (!m_problem || page.error->code == "login-page"))
                m_problem = page.error;
            wheels << parseIndexPage(pages[i][k], indexes[i].link(lanes[i].urls[k]));
        }
    }
    indexes = answering;
    wheels.removeIf([&](const Wheel& wheel) { return !packages.contains(wheel.name.package); });
    return wheels;
}

void Sources::merge(const QList<Wheel>& wheels) {
    for (Wheel wheel : wheels) {
        Link& link = wheel.links.first();
        link.connections = capFor(link.url, link.connections);
        // Files without "+variant" share a name across folders and are different files.
        const QString key = wheel.name.fileName + (wheel.name.local.isEmpty() ? wheel.folder : QString());
        if (!m_places.contains(key)) {
            m_places[key] = m_listing.wheels.size();
            m_listing.wheels << wheel;
            continue;
        }
        // Trusted sources are listed first, so their hash stands; a mirror that states another has another file.
        Wheel& first = m_listing.wheels[m_places[key]];
        const bool differs = !first.sha256.isEmpty() && !wheel.sha256.isEmpty() && first.sha256 != wheel.sha256;
        if (differs || first.links.size() == mostLinksPerFile || containsBy(first.links, link.url, &Link::url))
            continue;
        first.links << link;
        first.sha256 = first.sha256.isEmpty() ? wheel.sha256 : first.sha256;
        first.size = first.size < 0 ? wheel.size : first.size;
    }
}

void Sources::listFolders() {
    const auto add = [&](const QList<Wheel>& wheels, bool preferred) {
        for (Wheel wheel : wheels) {
            wheel.preferred = preferred;
            // Nothing in an untagged file's name tells its variant, so a bundle's word is taken for it.
            if (m_request.offline && isUntaggedIn(m_request.backend.tag(), wheel.name, m_catalog))
                wheel.folder = m_request.backend.tag();
            if (torchFamily().contains(wheel.name.package))
                merge({wheel});
        }
    };
    for (const QList<Wheel>& install : m_bundled)
        add(install, true);
    for (const QString& folder : m_bundled.isEmpty() ? findLinks() : QStringList())
        add(wheelsIn(folder), m_request.findLinks.contains(folder));
}

void Sources::listNamedTorchIndex(const Task& task) {
    QList<Wheel> wheels;
    for (const bool flat : {false, true}) {
        m_lastTorch = {named(m_request.torchIndexUrl)};
        m_lastTorch.first().flat = flat;
        if (flat || !m_request.torchIndexUrl.endsWith(".html"))
            wheels = ask(m_lastTorch, {}, torchFamily(), task);
        // A flat listing's server may answer for a package's page, which it lacks, with a web page.
        if (flat && !wheels.isEmpty())
            m_problem.reset();
        if (!wheels.isEmpty() || (m_lastTorch.isEmpty() && m_problem->code != "login-page"))
            break;
    }
    for (Wheel& wheel : wheels) {
        // Where that folder never had an untagged build, an untagged file is a copy of the general index's.
        const QString folder = variantFolderOf(wheel.links.first().url);
        if (isUntaggedIn(folder, wheel.name, m_catalog))
            wheel.folder = folder;
    }
    merge(wheels);
}

void Sources::listGeneral(const Task& task) {
    listFolders();
    QStringList packages = torchFamily();
    if (!m_request.torchIndexUrl.isEmpty()) {
        listNamedTorchIndex(task);
        packages = QStringList{"torchvision"};
    }
    QList<Wheel> wheels = ask(m_general, {}, packages, task);
    // A named index is used alone, but the oldest releases' torchvision was only ever on the general one.
    if (!m_request.torchIndexUrl.isEmpty())
        wheels.removeIf([](const Wheel& wheel) { return !wheel.name.platformTags.contains("any"); });
    merge(wheels);
    m_listing.complete = m_torch.isEmpty();
}

void Sources::listVariant(const QString& folder, const Task& task) {
    QList<Wheel> wheels = ask(m_torch, folder + '/', torchFamily(), task);
    for (Wheel& wheel : wheels) {
        // A variant's page also lists old files that belong to no variant.
        const QString own = variantFolderOf(wheel.links.first().url);
        wheel.folder = own.isEmpty() ? noVariant : own;
    }
    merge(wheels);
    m_lastTorch = m_torch;
    for (Index& index : m_lastTorch)
        index.url += folder + '/';
    m_listing.variants << folder;
    m_listing.complete = m_torch.isEmpty();
    m_listing.torchIndexDown =
        std::ranges::all_of(m_listing.wheels, [](const Wheel& wheel) { return wheel.folder.isEmpty(); });
}

QStringList Sources::resolverIndexes() const {
    QStringList urls;
    for (const Index& index : m_general) {
        if (index.trusted || urls.isEmpty())
            urls << index.url;
    }
    // PyTorch's index holds torch's dependencies too.
    if (const Index* torch = findBy(m_lastTorch, false, &Index::flat);
        torch != nullptr && !urls.contains(torch->url) && !m_leavesIndex)
        urls << torch->url;
    return mapped(urls, credentials::attach);
}

QString Sources::indexToKeep(const QHash<QString, qint64>& sent) const {
    // The user's settings stay in charge, and an extra index of theirs is no mirror.
    const bool isChosen = !m_request.indexUrl.isEmpty() || m_request.mirror != "auto";
    const auto isMirror = [&](const Index& index) { return !index.trusted || isChosen || index.url == m_pipsIndex; };
    const QList<Index> indexes = filtered(m_general, isMirror);
    if (indexes.isEmpty())
        return {};
    const QString best = std::ranges::max(indexes, {}, [&](const Index& index) { return sent[index.name]; }).url;
    return best == m_pipsIndex ? QString() : best;
}

QStringList Sources::findLinks() const {
    QStringList places = m_request.findLinks;
    for (const QString& entry : m_settings.findLinks) {
        if (const QString folder = QUrl(entry).isLocalFile() ? QUrl(entry).toLocalFile() : userPath(entry);
            QFileInfo(folder).isDir())
            places << folder;
    }
    if (m_general.isEmpty() && !m_lastTorch.isEmpty() && m_lastTorch.first().flat)
        places << credentials::attach(m_lastTorch.first().url);
    return places;
}

QList<Link> Sources::generalPages(const QString& package) const {
    QList<Link> pages;
    for (const Index& index : m_general) {
        if (index.trusted || pages.isEmpty())
            pages << index.link(QUrl(index.url + package + '/'));
    }
    return pages;
}

QList<Link> Sources::torchPages(const QString& package, const QString& folder) const {
    const bool isNamed = !m_request.torchIndexUrl.isEmpty();
    return mapped(isNamed ? m_lastTorch : m_torch, [&](const Index& index) {
        return index.link(QUrl(index.url + (isNamed ? "" : folder + '/') + (index.flat ? "" : package + '/')));
    });
}

Link Sources::linkTo(const QUrl& url, const QString& package) const {
    const QList<Index> indexes = m_general + m_lastTorch;
    const auto sameHost = std::ranges::find_if(indexes, [&](const Index& index) {
        return QUrl(index.url).host() == url.host() && QUrl(index.url).port() == url.port();
    });
    const Index index = sameHost != indexes.end() ? *sameHost : indexes.value(0, {url.host(), {}, defaultConnections});
    return {index.name, QUrl(credentials::detach(url.toEncoded())), capFor(url, index.connections),
            index.url.isEmpty() ? QUrl() : QUrl(index.flat ? index.url : index.url + package + '/')};
}

void Sources::addMirrors(QList<LockedFile*> large, const Task& task) const {
    large.removeIf([](const LockedFile* file) {
        return file->role != LockedFile::Role::Wheel || file->size < worthMirrors || file->sha256.isEmpty() ||
               torchFamily().contains(file->wheel().package);
    });
    if (large.isEmpty() || m_general.size() < 2)
        return;
    QList<Lane> lanes(m_general.size(), {.check = checkIndexPage});
    for (qsizetype i = 0; i < lanes.size(); ++i) {
        for (const LockedFile* file : large)
            lanes[i].urls << QUrl(m_general[i].url + file->wheel().package + '/');
    }
    const QList<QList<Page>> pages = racePages(lanes, task);
    for (qsizetype i = 0; i < lanes.size(); ++i) {
        for (qsizetype k = 0; k < large.size(); ++k) {
            for (const Wheel& found : parseIndexPage(pages[i][k], m_general[i].link(lanes[i].urls[k]))) {
                const Link& link = found.links.first();
                if (found.name.fileName == large[k]->fileName && !containsBy(large[k]->links, link.url, &Link::url))
                    large[k]->links << link;
            }
        }
    }
}

bool Sources::renew(const QList<LockedFile*>& files, const Task& task) {
    bool changed = false;
    for (LockedFile* file : files) {
        for (Link& link : file->links) {
            if (link.page.isEmpty())
                continue;
            for (const Wheel& found : parseIndexPage(fetchPage(link.page, task), link)) {
                const QUrl& url = found.links.first().url;
                if (found.name.fileName == file->fileName && variantFolderOf(url) == variantFolderOf(link.url))
                    changed |= std::exchange(link.url, url) != url;
            }
        }
    }
    return changed;
}

} // namespace ts
