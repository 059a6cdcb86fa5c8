// What the readers of pyproject.toml and pylock.toml share.
#pragma once

#include "project/requirement_file.h"

#include <toml++/toml.h>

namespace ts {

using TomlView = toml::node_view<const toml::node>;

/// Throws a usage Error that names the line.
toml::table readTomlFile(const QString& path);
/// Empty for anything but a string.
QString textOf(TomlView value);
/// An array's items. Any other value counts as one item.
QList<TomlView> itemsOf(TomlView value);
QList<std::pair<QString, TomlView>> entriesOf(TomlView table);
Text placeOf(const QString& path, TomlView value);
/// The address for pip, of a table that names a git repository, a folder or a file. Empty for any other.
QString addressOf(TomlView source);

} // namespace ts
