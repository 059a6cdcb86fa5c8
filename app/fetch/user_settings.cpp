#include "fetch/network.h"

#include "platform/platform.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/log.h"

#include <QRegularExpression>

#include <toml++/toml.h>

namespace ts {
namespace {

constexpr int mostAddresses = 50;
constexpr int mostTomlDots = 2000;

using Values = QHash<QString, QString>;

QString readSettingsFile(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() ? readUserFile(path) : QString();
}

/// pip's files are Python's INI, whose continuation lines, commas and backslashes QSettings would misread. We cannot
/// ask `pip config list`: the settings also say how to download the first Python. A test compares the two.
void readPipFile(const QString& path, QHash<QString, Values>& sections) {
    static const QRegularExpression assignment(R"(^([\w-]+)\s*[=:](?!//)\s*(.*)$)");
    QString section;
    QString key;
    for (const QString& raw : readSettingsFile(path).split('\n')) {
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
    const QString text = readSettingsFile(platform::uvConfigFile());
    // Each dot in a key nests a table, and toml++ frees them by recursion.
    if (text.count('.') > mostTomlDots)
        throw Error::usage(
            "file-too-large",
            Text::tr("%1 has more than the limit of %2 dots.").arg(nativePath(platform::uvConfigFile()), mostTomlDots),
            Text::tr("Check that it is the right file."));
    try {
        const toml::table config = toml::parse(text.toStdString());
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

void useProxy(const QString& text) {
    static const QProcessEnvironment given = QProcessEnvironment::systemEnvironment();
    const QString address = proxyAddress(text.trimmed());
    const QUrl url(address);
    if (!address.isEmpty() &&
        (url.host().isEmpty() || !QStringList{"http", "https", "socks5", "socks5h"}.contains(url.scheme())))
        throw Error::usage("bad-proxy", Text::tr("“%1” is not a proxy's address.").arg(address.section('@', -1)),
                           Text::tr("Write it like http://127.0.0.1:7890."));
    for (const char* name : {"PIP_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"}) {
        if (!address.isEmpty() || given.contains(name))
            platform::setOwnVariable(name, address.isEmpty() ? given.value(name) : credentials::attach(address));
        else
            qunsetenv(name);
    }
}

UserSettings UserSettings::read() {
    const Values pip = pipValues();
    const auto words = [&](const char* key) {
        // Spaces separate addresses, but for those within a password.
        static const QRegularExpression word(R"(\w+://[^\s/:@]+:(?!\d+(?:/|\s))(?:(?!://)[^@\n])*@\S*|\S+)");
        QStringList found;
        for (const auto& match : word.globalMatch(pip[key])) {
            if (found.size() == mostAddresses)
                throw Error::usage("too-many-sources",
                                   Text::tr("pip's setting %1 has more than the limit of %2 entries.")
                                       .arg(QString(key), mostAddresses),
                                   Text::tr("Shorten it. “pip config debug” shows where it is set."));
            found << credentials::detach(match.captured());
        }
        return found;
    };
    const QString index = pip["index-url"].isEmpty() ? uvIndex() : pip["index-url"];
    return {credentials::detach(index).simplified().section(' ', 0, 0),
            words("extra-index-url"),
            words("find-links"),
            QStringList{"1", "true", "yes", "on"}.contains(pip["no-index"].toLower()),
            proxyAddress(pip["proxy"]),
            userPath(pip["cert"])};
}

} // namespace ts
