#include "system/parts.h"

#include "system/facts.h"
#include "system/installers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ts::sys {
namespace {

struct Listed {
    QString parent;
    QString name;
    QString id;
};

QList<Listed> parseList(const QByteArray& xml) {
    QList<Listed> items;
    for (QXmlStreamReader reader(xml.trimmed()); !reader.atEnd(); reader.readNext()) {
        if (!reader.isStartElement())
            continue;
        if (reader.name() == u"LookupValue")
            items << Listed{reader.attributes().value("ParentID").toString()};
        else if (reader.name() == u"Name" && !items.isEmpty())
            items.last().name = reader.readElementText();
        else if (reader.name() == u"Value" && !items.isEmpty())
            items.last().id = reader.readElementText();
    }
    return items;
}

/// The driver, the PCI list and NVIDIA's site each add their own words to a model's name.
QString modelOf(const QString& name) {
    static const QRegularExpression extras(
        R"(/.*|\(.*\)|\b(nvidia|geforce|laptop|gpu|mobile|with|max-q|design|generation|oem|lhr|lite hash rate|\d+ ?gb)\b|\W)");
    return name.toLower().remove(extras);
}

QByteArray bodyAt(const QString& address, const Task& task) {
    const Page page = fetchPage(QUrl(address), task);
    if (page.error)
        throw *page.error;
    return page.body;
}

/// The same name can stand in a desktop series and in a notebook series, which get different files.
std::optional<Listed> findProduct(const Catalog& catalog, const QString& card, bool hasBattery, const Task& task) {
    static const QRegularExpression portable("laptop|mobile|max-q|notebook", QRegularExpression::CaseInsensitiveOption);
    const QString lists = fact(catalog, "driverProducts").toString() + "?TypeID=";
    QList<Listed> products = parseList(bodyAt(lists + '3', task));
    products.removeIf([&](const Listed& product) { return modelOf(product.name) != modelOf(card); });
    if (products.size() > 1) {
        const QList<Listed> series = parseList(bodyAt(lists + '2', task));
        std::stable_partition(products.begin(), products.end(), [&](const Listed& product) {
            const Listed* parent = findBy(series, product.parent, &Listed::id);
            const bool notebook = (product.name + (parent == nullptr ? "" : parent->name)).contains(portable);
            return notebook == (hasBattery || card.contains(portable));
        });
    }
    return products.isEmpty() ? std::nullopt : std::optional(products.first());
}

} // namespace

LockedFile lookUpDriver(const Proposal& proposal, bool hasBattery, const Task& task) {
    static const QRegularExpression fileName(R"(^\w[\w.-]*\.exe\z)");
    const Catalog& catalog = *proposal.catalog;
    const NvidiaPlan& plan = proposal.plan.nvidia;
    const QString card = proposal.plan.gpus.value(0).name;
    task.status(Text::tr("Asking NVIDIA for the driver of %1").arg(card));
    applyNetworkSettings(UserSettings::read());
    if (const auto product = findProduct(catalog, card, hasBattery, task)) {
        const QString system = proposal.machine.osVersion.contains("11") ? "135" : "57";
        const QString query = "?func=DriverManualLookup&psid=" + QString::number(product->parent.toInt()) +
                              "&pfid=" + QString::number(product->id.toInt()) + "&osID=" + system +
                              "&languageCode=1033&isWHQL=1&dch=1&sort1=0&numberOfResults=10";
        const QJsonDocument answer =
            QJsonDocument::fromJson(bodyAt(fact(catalog, "driverLookup").toString() + query, task));
        QMap<Version, QUrl> fitting;
        for (const QJsonValue offer : answer["IDS"].toArray()) {
            const QUrl url(offer["downloadInfo"]["DownloadURL"].toString());
            const Version version = InstallerName::of(url.fileName()).driver;
            if (url.scheme().startsWith("http") && url.fileName().contains(fileName) && plan.accepts(version))
                fitting[version] = url;
        }
        if (!fitting.isEmpty())
            return {.role = LockedFile::Role::Driver,
                    .fileName = fitting.last().fileName(),
                    .links = {{"NVIDIA", fitting.last(), 8}}};
    }
    throw Error("no-driver-found", Text::tr("NVIDIA's search names no driver that suits %1.").arg(card), {});
}

} // namespace ts::sys
