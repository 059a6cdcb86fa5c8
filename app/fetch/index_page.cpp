#include "fetch/race.h"

#include "fetch/network.h"
#include "support/credentials.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ts {
namespace {

QString decodeEntities(const QString& text) {
    static const QRegularExpression entity("&(?:#([xX]?)([0-9a-fA-F]{1,6})|amp);");
    return replaceMatches(text, entity, [](const auto& match) {
        const int base = match.capturedLength(1) > 0 ? 16 : 10;
        return match.capturedLength(2) == 0 ? QChar('&') : QChar(match.captured(2).toUShort(nullptr, base));
    });
}

void add(QList<Wheel>& wheels, const Page& page, Link link, const QString& href, QString sha256, qint64 size) {
    static const QRegularExpression hash(R"(^[0-9a-f]{64}\z)");
    QUrl url = page.url.resolved(QUrl(href));
    const auto name = url.fileName().size() > 255 ? std::nullopt : WheelName::parse(url.fileName());
    const bool allowed = url.scheme() == "https" || (url.scheme() == "http" && page.url.scheme() != "https") ||
                         (url.isLocalFile() && page.url.isLocalFile());
    if (!name || !allowed)
        return;
    if (sha256.isEmpty() && url.fragment().startsWith("sha256="))
        sha256 = url.fragment().mid(7);
    url.setFragment({});
    link.url = url.userInfo().isEmpty() ? url : QUrl(credentials::detach(url.toEncoded()));
    wheels << Wheel{*name, sha256.toLower().contains(hash) ? sha256.toLower() : QString(), size, {link}};
}

} // namespace

std::optional<Error> checkIndexPage(const Page& page) {
    constexpr int mostLinks = 100'000;
    const QByteArray body = page.body.toLower();
    if (body.count("<a") + body.count("\"url\"") > mostLinks)
        return Error("bad-page",
                     Text::tr("%1 sent a page with more than the limit of %2 links.").arg(page.url.host(), mostLinks),
                     anotherSource());
    // An index may list no file at all, so it takes a sign of a login page as well.
    static const QRegularExpression index(
        R"(\.whl|\d\.tar\.gz|"files"|pypi:repo|links for|index of|simple index|directory listing)");
    static const QRegularExpression login(
        R"(<form|<input|<iframe|<script|refresh|(log|sign).?[io]n|password|authenticat|portal|登录|登陆|认证)");
    const QString text = QString::fromUtf8(body);
    return !text.contains(index) && text.contains(login) ? std::optional(loginPage(page.url)) : std::nullopt;
}

QList<Wheel> parseIndexPage(const Page& page, const Link& link) {
    QList<Wheel> wheels;
    if (const QJsonDocument json = QJsonDocument::fromJson(page.body); json.isObject()) {
        for (const QJsonValue file : json["files"].toArray()) {
            if (!file["yanked"].toBool(file["yanked"].isString()))
                add(wheels, page, link, file["url"].toString(), file["hashes"]["sha256"].toString(),
                    file["size"].toInteger(-1));
        }
        return wheels;
    }
    // A tag that is never closed matches too, or each "<a" within it would be read to the page's end again.
    static const QRegularExpression anchor(R"((?i)<a\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+>?)");
    static const QRegularExpression href(R"re(\shref\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : anchor.globalMatch(QString::fromUtf8(page.body))) {
        if (match.captured().endsWith('>') && !match.captured().contains("data-yanked"))
            add(wheels, page, link, decodeEntities(href.match(match.captured()).captured(1)), {}, -1);
    }
    return wheels;
}

} // namespace ts
