// Tells the architecture of an AMD or Intel card.
#include "catalog/catalog.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ts {
namespace {

constexpr int longestProductName = 200;

/// "AMD Radeon(TM) RX7900XTX" gives "amd radeon rx 7900 xtx", the form that the catalog's patterns are written for.
QString productWords(const QString& name) {
    static const QRegularExpression noise(R"(\((r|tm)\)|\b\d+ ?gb?\b)");
    static const QRegularExpression word(R"([a-z]+|\d+)");
    QStringList words;
    for (const auto& match : word.globalMatch(name.left(longestProductName).toLower().replace(noise, " ")))
        words << match.captured();
    return words.join(' ');
}

} // namespace

QString architectureOf(const Device& gpu, const Catalog& catalog) {
    const QList<Architecture> own =
        filtered(catalog.architectures, [&](const Architecture& one) { return one.vendor == gpu.vendor; });
    for (const Architecture& one : gpu.pciId.isEmpty() ? QList<Architecture>() : own) {
        if (std::ranges::any_of(
                one.pci, [&](const QString& span) { return span.left(4) <= gpu.pciId && gpu.pciId <= span.right(4); }))
            return one.name;
    }
    const QString words = productWords(gpu.name);
    for (const Architecture& one : own) {
        if (!one.products.pattern().isEmpty() && words.contains(one.products))
            return one.name;
    }
    return {};
}

bool Catalog::hasKernelsFor(const Device& card, Os os) const {
    return std::ranges::any_of(otherBuilds, [&](const CatalogBuild& build) {
        return build.os == os && build.targets.contains(card.architecture);
    });
}

Device identifyOther(Device gpu, const Catalog& catalog) {
    if (gpu.architecture.isEmpty())
        gpu.architecture = architectureOf(gpu, catalog);
    if (!gpu.name.isEmpty())
        return gpu;
    gpu.name = gpu.maker() + ' ' + (gpu.pciId.isEmpty() ? gpu.architecture : gpu.fullPciId());
    for (const QJsonValue card : catalog.sections["otherCards"].toArray()) {
        if (card["id"] == gpu.fullPciId())
            gpu.name = card["name"].toString();
    }
    return gpu;
}

} // namespace ts
