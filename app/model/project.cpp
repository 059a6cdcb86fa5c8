#include "model/project.h"

#include "model/json.h"

namespace ts {

Text Lift::title() const {
    return to.isEmpty() ? Text::tr("%1 moves from %2.").arg(name, from)
                        : Text::tr("%1 moves from %2 to %3.").arg(name, from, to);
}

Text SourceBuild::title() const {
    if (isFromIndex)
        return Text::tr("%1 is published as source code alone, and is built here.").arg(name);
    const QString place = location.contains("://") ? location : nativePath(location);
    return Text::tr("%1 is built from %2.").arg(name, place);
}

Text ProjectPlan::packageList() const {
    const QStringList named = mapped(filtered(packages, &PlannedPackage::isNamed), [](const PlannedPackage& one) {
        return (one.name + ' ' + one.version).trimmed();
    });
    return Text::tr("Asked for: %1.").arg(named.join(", ")) +
           Text::tr("Further packages that come with them: %1.").arg(packages.size() - named.size());
}

Text ProjectPlan::unneededList() const {
    const QStringList names = mapped(filtered(leftOut, std::not_fn(&LeftOut::isNeeded)), &LeftOut::name);
    return names.isEmpty() ? Text() : Text::tr("Not needed here: %1.").arg(names.join(", "));
}

QList<Text> ProjectPlan::changeLines() const {
    return mapped(lifted, [](const Lift& lift) { return lift.title() + lift.reason; }) +
           mapped(missing(), [](const LeftOut& one) { return Text::tr("%1 is left out.").arg(one.name) + one.reason; });
}

QList<Text> ProjectPlan::consentLines() const {
    QList<Text> lines;
    for (const QString& index : indexes)
        lines << Text::tr("The project takes packages from %1.").arg(index);
    for (const SourceBuild& source : sourceBuilds)
        lines << source.title() + (source.compiles ? Text::tr("That runs its own code, and needs a compiler.")
                                                   : Text::tr("That runs its own code."));
    return lines;
}

void ProjectPlan::addEarlier(const ProjectPlan& earlier) {
    const auto isNew = [now = *this](const auto& one) {
        return !containsBy(now.packages, one.name, &PlannedPackage::name) &&
               !containsBy(now.leftOut, one.name, &LeftOut::name);
    };
    for (PlannedPackage& package : packages) {
        const PlannedPackage* before = findBy(earlier.packages, package.name, &PlannedPackage::name);
        package.isNamed |= before != nullptr && before->isNamed;
    }
    packages << filtered(earlier.packages, isNew);
    leftOut << filtered(earlier.leftOut, isNew);
    lifted << filtered(earlier.lifted, [&](const Lift& lift) { return !containsBy(lifted, lift.name, &Lift::name); });
    (relaxed << earlier.relaxed).removeDuplicates();
    const auto own = std::exchange(built, earlier.built);
    built.insert(own);
    file = earlier.file;
}

QJsonObject ProjectPlan::toJson() const {
    const auto package = [](const PlannedPackage& one) {
        return QJsonObject{{"name", one.name}, {"version", json::orNull(one.version)}, {"named", one.isNamed}};
    };
    const auto lift = [](const Lift& one) {
        return QJsonObject{
            {"name", one.name}, {"from", one.from}, {"to", json::orNull(one.to)}, {"reason", one.reason.str()}};
    };
    const auto left = [](const LeftOut& one) {
        return QJsonObject{{"name", one.name}, {"reason", one.reason.str()}, {"needed", one.isNeeded}};
    };
    const auto source = [](const SourceBuild& one) {
        return QJsonObject{{"name", one.name},
                           {"from", one.location},
                           {"editable", one.isEditable},
                           {"compiles", one.compiles},
                           {"cuda", one.hasCuda}};
    };
    QJsonObject names;
    for (const auto& [location, name] : built.asKeyValueRange())
        names[location] = name;
    return {{"packages", json::array(packages, package)},
            {"lifted", json::array(lifted, lift)},
            {"packagesLeftOut", json::array(leftOut, left)},
            {"sourceBuilds", json::array(sourceBuilds, source)},
            {"project", QJsonObject{{"file", json::orNull(nativePath(file))},
                                    {"otherFiles", json::array(otherFiles, nativePath)},
                                    {"extras", QJsonArray::fromStringList(extras)},
                                    {"indexes", QJsonArray::fromStringList(indexes)},
                                    {"built", names},
                                    {"relaxed", QJsonArray::fromStringList(relaxed)}}}};
}

std::optional<ProjectPlan> ProjectPlan::fromJson(const QJsonValue& json) {
    if (!json.isObject())
        return std::nullopt;
    const auto package = [](const QJsonObject& one) {
        return PlannedPackage{one["name"].toString(), one["version"].toString(), one["named"].toBool()};
    };
    const auto lift = [](const QJsonObject& one) {
        return Lift{one["name"].toString(), one["from"].toString(), one["to"].toString(), one["reason"].toString()};
    };
    const auto left = [](const QJsonObject& one) {
        return LeftOut{one["name"].toString(), one["reason"].toString(), one["needed"].toBool()};
    };
    QMap<QString, QString> built;
    for (const QString& location : json["project"]["built"].toObject().keys())
        built[location] = json["project"]["built"][location].toString();
    return ProjectPlan{.file = json["project"]["file"].toString(),
                       .packages = json::list(json["packages"], package),
                       .lifted = json::list(json["lifted"], lift),
                       .leftOut = json::list(json["packagesLeftOut"], left),
                       .built = built,
                       .relaxed = json::strings(json["project"]["relaxed"])};
}

} // namespace ts
