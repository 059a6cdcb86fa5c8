#pragma once

#include <QStringList>

namespace ts {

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

} // namespace ts
