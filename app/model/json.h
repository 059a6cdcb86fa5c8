#pragma once

#include "model/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ts::json {

inline QJsonValue orNull(const QString& text) {
    return text.isEmpty() ? QJsonValue(QJsonValue::Null) : QJsonValue(text);
}

inline QJsonValue orNull(const Version& version) {
    return orNull(version.str());
}

inline Version version(const QJsonValue& value) {
    return Version(value.toString());
}

inline qsizetype lineOf(const QJsonParseError& error, const QByteArray& text) {
    return text.left(error.offset).count('\n') + 1;
}

inline QStringList strings(const QJsonValue& value) {
    return value.toVariant().toStringList();
}

template <typename Items, typename Convert> QJsonArray array(const Items& items, Convert convert) {
    QJsonArray result;
    for (const auto& item : items)
        result << convert(item);
    return result;
}

inline QJsonArray array(const QList<Text>& texts) {
    return array(texts, [](const Text& text) { return text.str(); });
}

/// Converts each object of a JSON array.
template <typename Convert> auto list(const QJsonValue& value, Convert convert) {
    QList<decltype(convert(QJsonObject()))> result;
    for (const QJsonValue item : value.toArray())
        result << convert(item.toObject());
    return result;
}

} // namespace ts::json
