#pragma once

#include "fetch/user_settings.h"
#include "model/error.h"

#include <QMap>
#include <QNetworkProxy>
#include <QNetworkRequest>

class QNetworkReply;

namespace ts {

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
