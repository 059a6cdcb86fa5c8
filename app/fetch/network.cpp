#include "fetch/network.h"

#include "support/credentials.h"
#include "support/mask.h"

#include <QDateTime>
#include <QFile>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslConfiguration>

#include <mutex>

namespace ts {
namespace {

QString variable(const QString& name) {
    return qEnvironmentVariable(name.toLower().toLatin1(), qEnvironmentVariable(name.toUpper().toLatin1())).trimmed();
}

bool bypassesProxy(const QString& host) {
    return std::ranges::any_of(variable("no_proxy").split(',', Qt::SkipEmptyParts), [&](const QString& entry) {
        static const QRegularExpression decoration(R"(^\*?\.|:\d+$)");
        const QString name = entry.trimmed().toLower().remove(decoration);
        const auto subnet = QHostAddress::parseSubnet(entry.trimmed());
        return name == "*" || host == name || host.endsWith('.' + name) ||
               (entry.contains('/') && QHostAddress(host).isInSubnet(subnet));
    });
}

/// The address with its credentials. Qt sends them as Latin-1, so it is given their UTF-8 bytes, which uv sends too.
QUrl withLogin(const QString& address) {
    QUrl url(credentials::attach(credentials::detach(address)));
    if (!url.userInfo().isEmpty()) {
        url.setUserName(QString::fromLatin1(url.userName().toUtf8()));
        url.setPassword(QString::fromLatin1(url.password().toUtf8()));
    }
    return url;
}

class ProxyFactory : public QNetworkProxyFactory {
public:
    explicit ProxyFactory(QString configured) : m_configured(std::move(configured)) {}
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override {
        return {proxyFor(query.url(), m_configured)};
    }

private:
    QString m_configured;
};

} // namespace

QNetworkProxy proxyFor(const QUrl& url, const QString& configured) {
    if (bypassesProxy(url.host()))
        return QNetworkProxy::NoProxy;
    for (const QString& text : {configured, variable(url.scheme() + "_proxy"), variable("all_proxy")}) {
        if (text.isEmpty())
            continue;
        const QUrl proxy = withLogin(proxyAddress(text));
        const bool socks = proxy.scheme().startsWith("socks");
        return {socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
                static_cast<quint16>(proxy.port(socks ? 1080 : 80)), proxy.userName(), proxy.password()};
    }
    // On Linux, Qt's "system" proxy is the variables again, with http_proxy standing in for https_proxy.
    if (!variable("http_proxy").isEmpty())
        return QNetworkProxy::NoProxy;
    return QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url)).value(0, QNetworkProxy::NoProxy);
}

void applyNetworkSettings(const UserSettings& settings) {
    QNetworkProxyFactory::setApplicationProxyFactory(new ProxyFactory(settings.proxy));
}

QMap<QString, QString> networkEnvironment(const UserSettings& settings) {
    // uv trusts only its own roots unless told, and a company's root is in the system's store.
    QMap<QString, QString> environment{{"UV_NATIVE_TLS", "1"}, {"UV_SYSTEM_CERTS", "1"}, {"UV_INSECURE_HOST", ""}};
    for (const char* name : {"HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"}) {
        if (const QString proxy = settings.proxy.isEmpty() ? qEnvironmentVariable(name) : settings.proxy;
            !proxy.isEmpty())
            environment[name] = credentials::attach(proxyAddress(proxy));
    }
    if (QFile::exists(settings.certificates))
        environment["SSL_CERT_FILE"] = settings.certificates;
    return environment;
}

QNetworkRequest makeRequest(const QUrl& url) {
    // Reading certificates is slow, so it waits for the first request that needs them.
    static std::once_flag trusted;
    if (url.scheme() == "https") {
        std::call_once(trusted, [] {
            QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
            for (const QString& file : {UserSettings::read().certificates, qEnvironmentVariable("SSL_CERT_FILE")}) {
                if (QFile roots(file); !file.isEmpty() && roots.open(QIODevice::ReadOnly)) {
                    configuration.setCaCertificates(QSslConfiguration::systemCaCertificates() +
                                                    QSslCertificate::fromDevice(&roots));
                    QSslConfiguration::setDefaultConfiguration(configuration);
                    break;
                }
            }
        });
    }
    // In the address and not in a header, which Qt would repeat to whatever host a redirect names.
    QNetworkRequest request(withLogin(url.toEncoded()));
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
    request.setMaximumRedirectsAllowed(10);
    request.setHeader(QNetworkRequest::UserAgentHeader, "TorchSetup/" TORCHSETUP_VERSION);
    return request;
}

QNetworkRequest rangeRequest(const QUrl& url, qint64 begin, qint64 end) {
    QNetworkRequest request = makeRequest(url);
    request.setRawHeader("Accept-Encoding", "identity");
    if (end > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(begin) + '-' + QByteArray::number(end - 1));
    return request;
}

int statusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

qint64 retryAfterMs(const QNetworkReply& reply) {
    const QByteArray value = reply.rawHeader("Retry-After").trimmed();
    const QDateTime date = QDateTime::fromString(QString::fromLatin1(value).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid() ? QDateTime::currentDateTimeUtc().msecsTo(date) : value.left(9).toLongLong() * 1000;
}

Text anotherSource() {
    return Text::tr("Try again later, or choose another source or a proxy.") +
           Text::tr("The flags for that are --mirror and --proxy.").forConsole();
}

Error loginPage(const QUrl& url) {
    return {"login-page",
            Text::tr("%1 sent a login page, or another web page, in place of what was asked for.").arg(url.host()),
            Text::tr("The network may want you to sign in. Open any site in a browser, sign in, and try again.")};
}

Error failureOf(const QNetworkReply& reply) {
    const QString host = reply.request().url().host();
    const QString details =
        maskCredentials(reply.request().url().toString(QUrl::RemoveUserInfo) + ": " + reply.errorString());
    const int status = statusOf(reply);
    const auto code = reply.error();
    if (code == QNetworkReply::SslHandshakeFailedError)
        return {
            "tls-certificate", Text::tr("The secure connection to %1 could not be trusted.").arg(host),
            Text::tr("Check the computer's date. On a company network, ask for its root certificate to be installed."),
            details};
    if (code == QNetworkReply::ProxyAuthenticationRequiredError || status == 407)
        return {"proxy-password", Text::tr("The proxy wants a user name and password."),
                Text::tr("Give the proxy as http://name:password@proxy:port and try again.") +
                    Text::tr("It goes in --proxy, or in HTTPS_PROXY.").forConsole(),
                details};
    if (code >= QNetworkReply::ProxyConnectionRefusedError && code <= QNetworkReply::UnknownProxyError)
        return {"proxy", Text::tr("The proxy does not answer."),
                Text::tr("Start the proxy program, or turn the proxy off, and try again."), details};
    if (status == 511)
        return loginPage(reply.url());
    if (status == 401)
        return {"link-refused", Text::tr("%1 wants a user name and password (HTTP 401).").arg(host),
                Text::tr("Put them in its address, as https://name:password@host/. TorchSetup never stores them."),
                details};
    if (status == 403 || status == 410)
        return {"link-refused", Text::tr("%1 refused the request (HTTP %2).").arg(host, status), anotherSource(),
                details};
    if (status >= 400)
        return {status == 404 ? "not-found" : "server-error",
                Text::tr("%1 answered with an error (HTTP %2).").arg(host, status), anotherSource(), details};
    return {"network", Text::tr("The connection to %1 failed.").arg(host),
            Text::tr("Check the network and try again. What was downloaded is kept."), details};
}

Error stalled(const QUrl& url) {
    return {"network", Text::tr("%1 stopped sending.").arg(url.host()),
            Text::tr("Check the network and try again. What was downloaded is kept.")};
}

ContentRange contentRangeOf(const QNetworkReply& reply) {
    static const QRegularExpression pattern(R"(^bytes[ =](\d{1,15})-\d+/(\d{1,15})$)");
    const auto match = pattern.match(QString::fromLatin1(reply.rawHeader("Content-Range")));
    return match.hasMatch() ? ContentRange{match.captured(1).toLongLong(), match.captured(2).toLongLong()}
                            : ContentRange{};
}

} // namespace ts
