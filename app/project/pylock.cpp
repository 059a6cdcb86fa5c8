// pylock.toml (PEP 751), read as pins. A lock made for another system or GPU then still gives a plan.
#include "project/project.h"
#include "project/toml_file.h"
#include "support/credentials.h"

#include <QFileInfo>

namespace ts {
namespace {

Requirement lockedLine(TomlView package, const QString& path, Declaration& declaration) {
    Requirement line = parseRequirement(textOf(package["name"]), placeOf(path, package), QFileInfo(path).path());
    line.marker = textOf(package["marker"]);
    line.address = addressOf(package["vcs"]) + addressOf(package["directory"]) + addressOf(package["archive"]);
    line.isEditable = package["directory"]["editable"].value_or(false);
    if (package["version"])
        line.specifier = "==" + textOf(package["version"]);
    if (package["index"])
        declaration.indexes << credentials::detach(textOf(package["index"]));
    for (const TomlView file : itemsOf(package["wheels"]) + itemsOf(package["sdist"]) + itemsOf(package["archive"])) {
        const QString address = addressOf(file);
        line.variant = variantInPath(address, line.variant);
        if (file["hashes"]["sha256"]) {
            line.hashes << textOf(file["hashes"]["sha256"]).toLower();
            line.hashedFiles << (file["name"] ? textOf(file["name"]) : QUrl(address).fileName());
        }
    }
    return line;
}

} // namespace

void readPylock(const QString& path, Declaration& declaration) {
    static const QRegularExpression membership(R"(["']([\w.-]+)["'] +in +(extras|dependency_groups))");
    const toml::table file = readTomlFile(path);
    if (!textOf(file["lock-version"]).startsWith("1."))
        refuseRequirements(Text::tr("%1 is not a lock file of version 1.").arg(nativePath(path)),
                           Text::tr("Check that it is the right file."));
    declaration.python = textOf(file["requires-python"]);
    const QStringList defaults = mapped(itemsOf(file["default-groups"]), textOf);
    for (const TomlView package : itemsOf(file["packages"])) {
        Requirement line = lockedLine(package, path, declaration);
        QStringList groups;
        line.marker = replaceMatches(line.marker, membership, [&](const auto& match) {
            groups << match.captured(1);
            return "'a' == 'a'";
        });
        if (groups.isEmpty() || std::ranges::any_of(groups, [&](const QString& one) { return defaults.contains(one); }))
            declaration.requirements << line;
        for (const QString& group : groups)
            declaration.extras[normalizedPackage(group)] << line;
    }
}

} // namespace ts
