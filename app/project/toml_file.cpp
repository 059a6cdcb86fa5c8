#include "project/toml_file.h"

#include "support/credentials.h"
#include "support/files.h"

namespace ts {

toml::table readTomlFile(const QString& path) {
    try {
        return toml::parse(readUserFile(path).toStdString());
    } catch (const toml::parse_error& error) {
        refuseRequirements(
            Text::tr("%1 is not valid TOML near line %2.").arg(nativePath(path), qint64(error.source().begin.line)));
    }
}

QString textOf(TomlView value) {
    return QString::fromStdString(value.value_or(std::string()));
}

QList<TomlView> itemsOf(TomlView value) {
    QList<TomlView> items;
    for (size_t i = 0; value[i]; ++i)
        items << value[i];
    if (value && !value.is_array())
        items << value;
    return items;
}

QList<std::pair<QString, TomlView>> entriesOf(TomlView table) {
    QList<std::pair<QString, TomlView>> entries;
    if (const toml::table* all = table.as_table()) {
        for (const auto& [key, value] : *all)
            entries.emplace_back(QString::fromStdString(std::string(key.str())), TomlView(value));
    }
    return entries;
}

Text placeOf(const QString& path, TomlView value) {
    return placeOf(path, value ? qint64(value.node()->source().begin.line) : 1);
}

QString addressOf(TomlView source) {
    const bool isGit = source["git"] || textOf(source["type"]) == "git";
    QString address = credentials::detach(textOf(source[source["git"] ? "git" : "url"]));
    if (address.isEmpty())
        return textOf(source["path"]);
    if (isGit && !address.startsWith("git+"))
        address.prepend("git+");
    for (const char* key : {"commit-id", "rev", "tag", "branch"}) {
        if (isGit && source[key]) {
            address += '@' + textOf(source[key]);
            break;
        }
    }
    return source["subdirectory"] ? address + "#subdirectory=" + textOf(source["subdirectory"]) : address;
}

} // namespace ts
