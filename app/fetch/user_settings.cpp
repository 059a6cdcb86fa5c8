#include "fetch/user_settings.h"

#include "platform/platform.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/log.h"

#include <QRegularExpression>

#include <toml++/toml.h>

namespace ts {
namespace {

using Values = QHash<QString, QString>;

/// pip's files are Python's INI, whose indented continuation lines and commas QSettings would misread.
void readPipFile(const QString& path, QHash<QString, Values>& sections) {
    static const QRegularExpression assignment(R"(^([\w-]+)\s*[=:](?!//)\s*(.*)$)");
    if (path.isEmpty())
        return;
    QString section;
    QString key;
    for (const QString& raw : decodeText(readFile(path)).split('\n')) {
        const QString line = raw.trimmed();
        if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
            continue;
        const auto match = assignment.match(line);
        if (line.startsWith('[')) {
            section = line.mid(1).section(']', 0, 0).toLower();
            key.clear();
        } else if (match.hasMatch() && (key.isEmpty() || !raw.front().isSpace() || match.capturedLength(1) > 1)) {
            key = match.captured(1).toLower().replace('_', '-');
            sections[section][key] = match.captured(2);
        } else if (!key.isEmpty()) {
            sections[section][key] += '\n' + line;
        }
    }
}

Values pipValues() {
    QHash<QString, Values> sections;
    const QString named = qEnvironmentVariable("PIP_CONFIG_FILE");
    // Naming the null device is pip's way to read no file at all.
    if (named != "/dev/null" && named.toLower() != "nul") {
        for (const QString& path : platform::pipConfigFiles() + QStringList{named})
            readPipFile(path, sections);
    }
    Values values = sections["global"];
    values.insert(sections["install"]);
    for (const QString key : {"index-url", "extra-index-url", "find-links", "no-index", "proxy", "cert"}) {
        if (const QString value = qEnvironmentVariable(("PIP_" + key.toUpper().replace('-', '_')).toLatin1());
            !value.isEmpty())
            values[key] = value;
    }
    return values;
}

QString uvIndex() {
    for (const char* name : {"UV_DEFAULT_INDEX", "UV_INDEX_URL"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            return qEnvironmentVariable(name);
    }
    try {
        const toml::table config = toml::parse(decodeText(readFile(platform::uvConfigFile())).toStdString());
        for (size_t i = 0; config["index"][i]; ++i) {
            if (config["index"][i]["default"].value_or(false))
                return config["index"][i]["url"].value_or("");
        }
        return config["pip"]["index-url"].value_or(config["index-url"].value_or(""));
    } catch (const toml::parse_error& error) {
        log::info(QString("uv.toml is not read: ") + error.what());
        return {};
    }
}

} // namespace

QString proxyAddress(const QString& text) {
    static const QRegularExpression scheme(R"(^\w+://|^$)");
    return credentials::detach(text.contains(scheme) ? text : "http://" + text);
}

UserSettings UserSettings::read() {
    const Values pip = pipValues();
    const auto words = [&](const char* key) {
        // Spaces separate addresses, but for those within a password.
        static const QRegularExpression word(R"(\w+://[^\s/:@]+:(?!\d+(?:/|\s))(?:(?!://)[^@\n])*@\S*|\S+)");
        QStringList found;
        for (const auto& match : word.globalMatch(pip[key]))
            found << credentials::detach(match.captured());
        return found;
    };
    return {pip["index-url"].isEmpty()
                ? credentials::detach(uvIndex())
                : credentials::detach(pip["index-url"].trimmed()).simplified().section(' ', 0, 0),
            words("extra-index-url"),
            words("find-links"),
            QStringList{"1", "true", "yes", "on"}.contains(pip["no-index"].toLower()),
            proxyAddress(pip["proxy"]),
            userPath(pip["cert"])};
}

} // namespace ts
