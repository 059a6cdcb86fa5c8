#include "fetch/index_page.h"

#include "support/credentials.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ts {
namespace {

QString decodeEntities(const QString& text) {
    static const QRegularExpression entity("&(?:#([xX]?)([0-9a-fA-F]{1,6})|amp);");
    QString result;
    qsizetype copied = 0;
    for (const auto& match : entity.globalMatch(text)) {
        result += QStringView(text).mid(copied, match.capturedStart() - copied);
        result += match.capturedLength(2) == 0
                      ? QChar('&')
                      : QChar(match.captured(2).toUShort(nullptr, match.capturedLength(1) > 0 ? 16 : 10));
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

void add(QList<Wheel>& wheels, const Page& page, Link link, const QString& href, QString sha256, qint64 size) {
    static const QRegularExpression hash(R"(^[0-9a-f]{64}\z)");
    QUrl url = page.url.resolved(QUrl(href));
    const auto name = WheelName::parse(url.fileName());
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
    static const QRegularExpression anchor(R"(<a\s(?:[^>"']++|"[^"]*+"|'[^']*+')*+>)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression href(R"re(\shref\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : anchor.globalMatch(QString::fromUtf8(page.body))) {
        if (!match.captured().contains("data-yanked"))
            add(wheels, page, link, decodeEntities(href.match(match.captured()).captured(1)), {}, -1);
    }
    return wheels;
}

} // namespace ts
