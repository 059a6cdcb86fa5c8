#pragma once
// For the child process that talks to the driver.

#include "platform/platform.h"

#include <QJsonDocument>
#include <QLibrary>

namespace ts::driver {

constexpr int missingFunction = -1;

inline void print(const QJsonObject& record) {
    platform::write(platform::Stream::Out, "\n@@" + QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
}

/// Calls a function of NVIDIA's by name. Old drivers lack some.
template <typename... Args> int call(QLibrary& library, const char* name, Args... args) {
    const auto function = reinterpret_cast<int (*)(Args...)>(library.resolve(name));
    return function == nullptr ? missingFunction : function(args...);
}

/// Our own device query and bandwidth test, through the driver API.
void testDevices();

} // namespace ts::driver
