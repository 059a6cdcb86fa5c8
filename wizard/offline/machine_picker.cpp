#include "wizard/offline/machine_picker.h"

#include "wizard/widgets/parts.h"

#include <QComboBox>
#include <QCompleter>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>

#include <set>

namespace ts::wizard {
namespace {

QComboBox* makeList(const char* name, const Text& label, const QStringList& items, int width) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(label.str());
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(width);
    list->addItems(items);
    // On a small screen it gives up some of what it asks for.
    list->setMinimumWidth(list->fontMetrics().horizontalAdvance(QString(width + 4, 'x')));
    return list;
}

/// It starts empty, and takes what is not on the list too.
QComboBox* makeOpenList(const char* name, const Text& label, const QStringList& items, int width) {
    QComboBox* list = makeList(name, label, items, width);
    list->setEditable(true);
    list->setInsertPolicy(QComboBox::NoInsert);
    list->completer()->setFilterMode(Qt::MatchContains);
    list->completer()->setCompletionMode(QCompleter::PopupCompletion);
    list->setCurrentIndex(-1);
    list->lineEdit()->setPlaceholderText(label.str());
    return list;
}

QStringList cardNames(const Catalog& catalog) {
    QStringList names;
    for (const ts::Card& card : catalog.cards)
        names << card.name;
    names.sort();
    // Of AMD's and Intel's, those whose names tell their architecture.
    for (const QJsonValue card : catalog.sections["otherCards"].toArray()) {
        const Device named = identifyOther(Device::ofOtherMaker(card["name"].toString()), catalog);
        const Device numbered{.pciId = card["id"].toString().right(4), .vendor = named.vendor};
        if (named.architecture == architectureOf(numbered, catalog))
            names << named.name;
    }
    names.removeDuplicates();
    return names;
}

QStringList drivers(const Catalog& catalog, Os os) {
    std::set<Version, std::greater<>> versions;
    for (const CudaRelease& release : catalog.cuda)
        versions.insert(release.driver[os]);
    QStringList names{Text::tr("No driver yet").str()};
    for (const Version& version : versions) {
        if (!version.isNull())
            names << version.str();
    }
    return names;
}

Os osOf(const QString& system) {
    return system.startsWith("Windows") ? Os::Windows : Os::Linux;
}

} // namespace

QWidget* makeMachinePicker(const Catalog& catalog, BundleJob& job) {
    const QString noCard = Text::tr("No graphics card").str();
    QComboBox* system = makeList("system", Text::tr("System"),
                                 {"Windows 11", "Windows 10", "Windows 8.1", "Windows 7", "Ubuntu 24.04",
                                  "Ubuntu 22.04", "Ubuntu 20.04", "Ubuntu 18.04", "Debian 12", "CentOS 7", "Linux"},
                                 10);
    QComboBox* card =
        makeOpenList("offlineCard", Text::tr("Card, such as RTX 3060"), QStringList{noCard} + cardNames(catalog), 22);
    QComboBox* driver = makeOpenList("offlineDriver", Text::tr("Driver"), drivers(catalog, Os::Windows), 10);
    QObject::connect(system, &QComboBox::currentTextChanged, driver, [driver, &catalog](const QString& name) {
        const QString typed = driver->currentText();
        driver->clear();
        driver->addItems(drivers(catalog, osOf(name)));
        driver->setCurrentText(typed);
    });
    const auto add = [=, &catalog](bundle::Order& order) {
        const QString name = card->currentText().trimmed();
        const QString version = driver->currentText().trimmed();
        const bool hasCard = name != noCard;
        // AMD's and Intel's builds ask for no particular driver.
        const bool hasDriver = hasCard && Device::ofOtherMaker(name).vendor == Device::Vendor::Other;
        if (name.isEmpty() || (hasDriver && version.isEmpty()))
            throw Error::usage("usage", Text::tr("Choose that PC's card and driver first."),
                               Text::tr("NVIDIA Control Panel shows both under Help, System Information. If your "
                                        "driver is not listed, type its number."));
        const QJsonObject file{{"os", osId(osOf(system->currentText()))},
                               {"osVersion", system->currentText()},
                               {"driver", hasDriver && version != driver->itemText(0) ? version : QString()},
                               {"gpus", hasCard ? QJsonArray{name} : QJsonArray()}};
        Machine machine = parseMachine(QJsonDocument(file).toJson());
        for (Device& gpu : machine.gpus)
            gpu = identify(gpu, machine.driver.version, catalog);
        order.machines.append({hasCard ? name : system->currentText(), machine});
    };
    return makeRow({system, card, driver, makeButton(Text::tr("Add"), "addPicked", [&job, add] { job.edit(add); })});
}

} // namespace ts::wizard
