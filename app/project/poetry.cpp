// The tables of Poetry in a pyproject.toml.
#include "project/project.h"
#include "project/toml_file.h"
#include "support/credentials.h"

#include <QDir>

namespace ts {
namespace {

/// Poetry's "^1.2", "~1.2" and bare "1.2" as pip spells them. Of alternatives the last is taken, since pip has no "or".
QString fromPoetry(const QString& constraint) {
    static const QRegularExpression clause(R"((\^|~=|~|[<>!=]=?)?\s*v?(\d[\w.*+!]*))");
    QStringList clauses;
    for (const auto& match : clause.globalMatch(constraint.section('|', -1))) {
        const QString op = match.captured(1);
        const Version version = Version::leading(match.captured(2));
        if (op != "^" && op != "~") {
            clauses << (op.isEmpty() || op == "=" ? "==" : op) + match.captured(2);
            continue;
        }
        // The part that may not change: for a caret the first that is not zero, and for a tilde the second.
        qsizetype fixed = op == "~" ? std::min<qsizetype>(1, version.size() - 1) : 0;
        while (op == "^" && fixed + 1 < version.size() && version.part(fixed) == 0)
            ++fixed;
        const QStringList limit = version.str().split('.').first(fixed) << QString::number(version.part(fixed) + 1LL);
        clauses << ">=" + match.captured(2).section('+', 0, 0).remove(".*") << '<' + limit.join('.');
    }
    return clauses.join(',');
}

QString poetryMarker(TomlView entry) {
    static const QRegularExpression clause(R"(([<>=!~]+)([^,]+))");
    QStringList terms;
    for (const auto& match : clause.globalMatch(fromPoetry(textOf(entry["python"]))))
        terms << QString(match.captured(2).count('.') > 1 ? "python_full_version %1 '%2'" : "python_version %1 '%2'")
                     .arg(match.captured(1), match.captured(2));
    if (entry["platform"])
        terms << "sys_platform == '" + textOf(entry["platform"]) + '\'';
    if (entry["markers"])
        terms << '(' + textOf(entry["markers"]) + ')';
    return terms.join(" and ");
}

Requirement poetryLine(const QString& name, TomlView entry, const QString& path) {
    const QString address = addressOf(entry);
    Requirement line = parseRequirement(address.endsWith(".whl") ? address : name, placeOf(path, entry));
    if (address.isEmpty())
        line.specifier = fromPoetry(textOf(entry.is_table() ? entry["version"] : entry));
    line.marker = poetryMarker(entry);
    line.extras = mapped(itemsOf(entry["extras"]), [](TomlView extra) { return normalizedPackage(textOf(extra)); });
    line.address = address;
    line.folder = QFileInfo(path).path();
    line.isEditable = entry["develop"].value_or(false);
    return line;
}

} // namespace

void readPoetry(const QString& path, Declaration& declaration) {
    const toml::table file = readTomlFile(path);
    const TomlView poetry = file["tool"]["poetry"];
    if (poetry["name"])
        declaration.name = normalizedPackage(textOf(poetry["name"]));
    declaration.isPackage &= poetry["package-mode"].value_or(true);
    QMap<QString, QString> explicitSources;
    for (const TomlView source : itemsOf(poetry["source"])) {
        const QString url = credentials::detach(textOf(source["url"]));
        if (textOf(source["priority"]) == "explicit")
            explicitSources[textOf(source["name"])] = url;
        else if (!url.isEmpty())
            declaration.indexes << url;
    }
    QMultiMap<QString, Requirement> optional;
    for (const auto& [name, entries] : entriesOf(poetry["dependencies"])) {
        if (name == "python") {
            declaration.python = mapped(textOf(entries).split('|', Qt::SkipEmptyParts), fromPoetry).join('|');
            continue;
        }
        for (const TomlView entry : itemsOf(entries)) {
            Requirement line = poetryLine(name, entry, path);
            if (const QString url = explicitSources.value(textOf(entry["source"])); !url.isEmpty()) {
                line.variant = variantInPath(url);
                declaration.findLinks << QDir(url).filePath(line.name) + '/';
            }
            if (entry["optional"].value_or(false))
                optional.insert(line.name, line);
            else
                declaration.requirements << line;
        }
    }
    for (const auto& [extra, names] : entriesOf(poetry["extras"])) {
        for (const TomlView name : itemsOf(names))
            declaration.extras[normalizedPackage(extra)] << optional.values(normalizedPackage(textOf(name)));
    }
    const auto addGroup = [&](const QString& group, TomlView table) {
        for (const auto& [name, entries] : entriesOf(table)) {
            for (const TomlView entry : itemsOf(entries))
                declaration.extras[normalizedPackage(group)] << poetryLine(name, entry, path);
        }
    };
    addGroup("dev", poetry["dev-dependencies"]);
    for (const auto& [group, table] : entriesOf(poetry["group"]))
        addGroup(group, table["dependencies"]);
}

} // namespace ts
