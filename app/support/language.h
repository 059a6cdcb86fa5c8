#pragma once

#include <QString>

namespace ts::language {

/// Our id for what a user typed, such as "zh-cn"; empty for a language that we lack.
QString normalized(const QString& name);
/// Takes "en" or "zh_CN".
void use(const QString& id);
QString current();

} // namespace ts::language
