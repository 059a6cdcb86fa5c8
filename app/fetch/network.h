#pragma once

#include "model/error.h"

#include <QMap>
#include <QNetworkProxy>
#include <QNetworkRequest>
#include <QStringList>

class QNetworkReply;

namespace ts {

// ---- user_settings.cpp
/// The user's own settings for pip and uv. They are read, never written. Addresses come without passwords.
struct UserSettings {
    QString indexUrl;
    QStringList extraIndexUrls;
    QStringList findLinks;
    bool noIndex = false;
    QString proxy;
    QString certificates; ///< a file of further trusted roots

    static UserSettings read();
};

/// A proxy's address with a scheme, which settings may leave out, and without its password.
QString proxyAddress(const QString& text);

/// From now on this program and its children go through the proxy, whatever the user's settings say. An empty address
/// goes back to those. Throws a usage Error.
void useProxy(const QString& text);

/// Makes all our requests follow the user's proxy and trusted roots.
void applyNetworkSettings(const UserSettings& settings);
/// The same for uv and pip, as environment variables.
QMap<QString, QString> networkEnvironment(const UserSettings& settings);
/// pip's setting, then HTTPS_PROXY and its kin, then the system's. NO_PROXY is honoured.
QNetworkProxy proxyFor(const QUrl& url, const QString& configured);

/// A request that gets a connection of its own: HTTP/2 would put all segments on one.
QNetworkRequest makeRequest(const QUrl& url);
/// For the bytes from `begin` up to `end`, uncompressed. An `end` of 0 asks for the whole file.
QNetworkRequest rangeRequest(const QUrl& url, qint64 begin, qint64 end);
int statusOf(const QNetworkReply& reply);
/// The wait that Retry-After asks for; 0 or less without one.
qint64 retryAfterMs(const QNetworkReply& reply);
/// Why a request failed, in the user's terms.
Error failureOf(const QNetworkReply& reply);
Error stalled(const QUrl& url);
Error loginPage(const QUrl& url);
/// The advice for a source that fails.
Text anotherSource();

struct ContentRange {
    qint64 first = -1;
    qint64 total = -1;
};
ContentRange contentRangeOf(const QNetworkReply& reply);

} // namespace ts
