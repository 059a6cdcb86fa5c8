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
        result << std::invoke(convert, item);
    return result;
}

inline QJsonArray array(const QList<Text>& texts) {
    return array(texts, &Text::str);
}

/// Converts each object of a JSON array.
template <typename Convert> auto list(const QJsonValue& value, Convert convert) {
    return mapped(value.toArray(), [&](const QJsonValue& item) { return convert(item.toObject()); });
}

} // namespace ts::json
