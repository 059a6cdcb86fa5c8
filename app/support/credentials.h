#pragma once
// The user names and passwords in addresses. They are taken out when an address is read and kept here, in memory
// only, so that an address can be logged, shown and stored.

#include <QJsonValue>

namespace ts::credentials {

/// The address without its "name:password@", which is remembered and from now on masked in logs. The password need
/// not be percent-encoded. Text that holds no such address is returned as it is.
QString detach(const QString& address);
/// The same for every string in a document.
QJsonValue detachAll(const QJsonValue& json);

/// The address with the credentials that were given for its host and port, if any. The result is for a request or a
/// child's environment. Where one host has several logins, the one with the nearest path is used.
QString attach(const QString& address);

} // namespace ts::credentials
