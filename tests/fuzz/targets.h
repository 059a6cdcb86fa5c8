#pragma once

#include <QMap>
#include <QString>

#include <functional>

namespace ts::fuzz {

/// Each target gives bytes to one parser, and is named as its folder in tests/fuzz/inputs. A refusal is a right answer.
/// A target throws std::logic_error when the parser accepts the bytes and its result is unsound.
const QMap<QString, std::function<void(const QByteArray&)>>& targets();

/// Runs one target, and tells whether the parser took the input without an Error.
bool feed(const QString& target, const QByteArray& bytes);

} // namespace ts::fuzz
