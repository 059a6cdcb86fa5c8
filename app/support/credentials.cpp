#include "support/credentials.h"

#include "support/mask.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

#include <mutex>

namespace ts::credentials {
namespace {

std::mutex loginsMutex;
QMap<QString, QString> logins; ///< percent-encoded "name:password", by origin and path

QString originOf(const QUrl& url) {
    const int port = url.port() == (url.scheme() == "https" ? 443 : 80) ? -1 : url.port();
    return url.scheme() + "://" + url.host() + ':' + QString::number(port) + '/';
}

QString nearestLogin(const QUrl& url) {
    const QString key = originOf(url) + url.path();
    const auto shared = [&](const QString& other) { return std::ranges::mismatch(key, other).in1 - key.begin(); };
    const std::scoped_lock lock(loginsMutex);
    auto nearest = logins.lowerBound(key);
    if (nearest != logins.begin() &&
        (nearest == logins.end() || shared(std::prev(nearest).key()) >= shared(nearest.key())))
        --nearest;
    return nearest != logins.end() && nearest.key().startsWith(originOf(url)) ? *nearest : QString();
}

} // namespace

QString detach(const QString& address) {
    // Both a password and a path may hold "/" and "@", so the login ends where the first host begins. A name with
    // dots is surely a host; a bare word is taken for one only where there is none such.
    static const QString login = R"((?is)^\s*([a-z][\w+]*://)(?!/)(?:(.*?)@)??)";
    static const QString port = R"((?::\d+)?(?:[/?#][^@]*|/.*)?\z)";
    static const QRegularExpression sure(login + R"(((?:(?:[\w-]+\.)+(?:[a-z][\w-]+|\d+)|localhost|\[[\da-f:.]+\]))" +
                                         port + ')');
    static const QRegularExpression possible(login + "([^@:/?#]*" + port + R"(|(?<=@)[^@]*\z))");
    const auto match = (address.contains(sure) ? sure : possible).match(address);
    if (match.capturedLength(2) == 0)
        return address;
    static const QRegularExpression lonePercent("%(?![0-9A-Fa-f]{2})");
    const QByteArray typed = match.captured(2).replace(lonePercent, "%25").toUtf8();
    const qsizetype colon = typed.indexOf(':');
    const QByteArray name = QByteArray::fromPercentEncoding(colon < 0 ? typed : typed.left(colon));
    const QByteArray password = QByteArray::fromPercentEncoding(colon < 0 ? "" : typed.mid(colon + 1));
    maskFromNowOn(password.isEmpty() ? name : password);

    QString bare = match.captured(1) + match.captured(3);
    const QUrl url(bare.trimmed());
    const std::scoped_lock lock(loginsMutex);
    logins[originOf(url) + url.path()] =
        name.toPercentEncoding() + (colon < 0 ? "" : ":") + password.toPercentEncoding();
    return bare;
}

QJsonValue detachAll(const QJsonValue& json) {
    const auto each = [](auto container) {
        for (QJsonValueRef item : container)
            item = detachAll(item);
        return container;
    };
    if (json.isObject())
        return each(json.toObject());
    if (json.isArray())
        return each(json.toArray());
    return json.isString() ? detach(json.toString()) : json;
}

QString attach(const QString& address) {
    QUrl url(address);
    QString login = nearestLogin(url);
    // An index that was given as http may link to https on the same host. The reverse would expose the password.
    if (login.isEmpty() && url.scheme() == "https") {
        url.setScheme("http");
        login = nearestLogin(url);
    }
    return login.isEmpty() || !url.userInfo().isEmpty()
               ? address
               : QString(address).insert(address.indexOf("://") + 3, login + '@');
}

} // namespace ts::credentials
