#pragma once
// The environment variables that the system gives to new programs. Linux has no such store: it reads as empty.

#include "model/nvidia.h"

namespace ts::platform {

/// By name, as it is spelt there.
QMap<QString, StoredVariable> storedVariables(StoredVariable::Scope scope);
/// Removes the variable when there is no value.
bool storeVariable(StoredVariable::Scope scope, const QString& name, const std::optional<StoredVariable>& value);
/// Tells running programs, Explorer above all, to read the variables again.
void announceVariables();
/// Whether the machine's scope can be written.
bool isAdministrator();

/// Windows takes a variable's name in any case.
template <typename Value> std::optional<Value> lookUp(const QMap<QString, Value>& variables, const QString& name) {
    for (auto it = variables.begin(); it != variables.end(); ++it) {
        if (it.key().compare(name, Qt::CaseInsensitive) == 0)
            return it.value();
    }
    return std::nullopt;
}

inline std::optional<StoredVariable> storedVariable(StoredVariable::Scope scope, const QString& name) {
    return lookUp(storedVariables(scope), name);
}

} // namespace ts::platform
