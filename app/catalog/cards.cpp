#include "catalog/catalog.h"

#include "model/error.h"

#include <QRegularExpression>

#include <set>

namespace ts {
namespace {

using Capabilities = std::set<Version>;
constexpr int longestName = 200;

/// The words that tell models apart: "NVIDIA GeForce RTX3060Ti 8GB" gives "rtx 3060 ti ".
QString modelKey(QString name) {
    static const QRegularExpression noise(
        R"(nvidia|geforce|quadro|tesla|laptop|notebook|mobile|max-?q|generation|\bgpu\b|\boem\b|\brev\. ?\w+|\bsxm\d?|pcie|hbm\d?e?|\b\d+ ?gb?\b|\((r|tm)\))");
    static const QRegularExpression word(R"([a-z]+|\d+)");
    QString key;
    name = name.toLower().remove(noise);
    for (const auto& match : word.globalMatch(name))
        key += match.captured() + ' ';
    return key;
}

class NameTable {
public:
    explicit NameTable(const Catalog& catalog) {
        for (const Card& card : catalog.cards) {
            // "GeForce 610M/710M/810M" names three cards; the later ones keep the first one's family.
            const QStringList names = card.name.split('/');
            const QString first = modelKey(names.first());
            const QString family = first.section(' ', 0, 0);
            for (const QString& name : names) {
                QString key = modelKey(name);
                if (!key.isEmpty() && key.front().isDigit() && family.size() > 1 && family.front().isLetter())
                    key.prepend(family + ' ');
                if (!key.isEmpty())
                    m_models[key].insert(card.capability);
            }
        }
    }

    Capabilities find(const QString& name) const {
        const QStringList words = modelKey(name).split(' ', Qt::SkipEmptyParts);
        // A board maker's words may come first, and any words last.
        for (qsizetype start = 0; start < words.size(); ++start) {
            for (qsizetype count = words.size() - start; count > 0; --count) {
                const QStringList part = words.mid(start, count);
                // A bare number is a model only when nothing before it names a family.
                if (start > 0 && part.first().front().isDigit())
                    break;
                if (Capabilities found = lookUp(part.join(' ') + ' '); !found.empty())
                    return found;
            }
        }
        return {};
    }

private:
    Capabilities lookUp(const QString& key) const {
        static const QRegularExpression digit("\\d");
        if (m_models.contains(key))
            return m_models[key];
        if (!key.contains(digit))
            return {};
        // People leave out the family, or mix up GTX and RTX.
        static const QRegularExpression family("^(gtx|rtx) ");
        for (const char* prefix : {"", "rtx ", "gtx ", "gt "}) {
            const QString model = prefix + (*prefix == '\0' ? key : QString(key).remove(family));
            Capabilities found = m_models.value(model);
            for (auto it = m_models.lowerBound(model);
                 !m_models.contains(model) && it != m_models.end() && it.key().startsWith(model); ++it)
                found.insert(it->begin(), it->end());
            if (!found.empty())
                return found;
        }
        return {};
    }

    QMap<QString, Capabilities> m_models;
};

Device byPciId(Device gpu, const Catalog& catalog) {
    const auto card = std::ranges::find(catalog.cards, gpu.pciId, &Card::pciId);
    if (gpu.name.isEmpty())
        gpu.name = card == catalog.cards.end() ? "NVIDIA 10de:" + gpu.pciId : card->name;
    if (gpu.capability.isNull() && card != catalog.cards.end())
        gpu.capability = card->capability;
    for (const Generation& generation : catalog.generations) {
        for (const QString& span : generation.pci) {
            if (gpu.capability.isNull() && span.left(4) <= gpu.pciId && gpu.pciId <= span.right(4))
                gpu.capability = generation.capability;
        }
    }
    return gpu;
}

/// Whether the name reads like a card of a series to come, such as "RTX 6090".
bool looksNew(const QString& name) {
    static const QRegularExpression series(R"(\brtx (pro \d+|[5-9]0[5-9]0) )");
    return modelKey(name).contains(series);
}

} // namespace

Device identify(Device gpu, const Version& driver, const Catalog& catalog) {
    if (!gpu.pciId.isEmpty())
        return byPciId(gpu, catalog);
    if (gpu.name.isEmpty())
        gpu.name = "NVIDIA " + gpu.capability.str();
    if (!gpu.capability.isNull())
        return gpu;

    const Text advice = Text::tr("Add its “computeCapability” to the machine file, or write the file on that PC with "
                                 "“torchsetup probe --json”.");
    if (gpu.name.size() > longestName)
        throw Error::usage("unknown-gpu",
                           Text::tr("A card's name is longer than the limit of %1 characters.").arg(longestName),
                           advice);
    Capabilities found = NameTable(catalog).find(gpu.name);
    if (found.empty() && looksNew(gpu.name))
        return gpu;
    if (found.empty())
        throw Error::usage("unknown-gpu", Text::tr("No NVIDIA card is known by the name “%1”.").arg(gpu.name), advice);

    // A driver that has dropped one of the chips rules it out.
    Capabilities driven = found;
    std::erase_if(driven, [&](const Version& capability) {
        const Generation* generation = catalog.generation(capability);
        return generation != nullptr && !generation->supports(driver);
    });
    if (!driven.empty())
        found = driven;
    const auto differs = [&](const CatalogBuild& build) {
        return build.hasKernelsFor(*found.begin()) != build.hasKernelsFor(*found.rbegin());
    };
    if (std::ranges::any_of(catalog.builds, differs))
        throw Error::usage(
            "ambiguous-gpu",
            Text::tr("The name “%1” is ambiguous: it was sold with different chips, of compute capability %2.")
                .arg(gpu.name, mapped(found, &Version::str).join(", ")),
            advice);
    gpu.capability = *found.begin();
    return gpu;
}

} // namespace ts
