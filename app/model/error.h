#pragma once

#include "model/text.h"

#include <QJsonObject>

#include <exception>

namespace ts {

enum ExitCode { ExitOk = 0, ExitFailed = 1, ExitUsage = 2, ExitRestart = 3010 };

/// A failure as the user meets it: a stable code, the cause, the next step, and raw details for the log.
struct Error : std::exception {
    QString code;
    Text message;
    Text advice;
    QString details;
    int exitCode = ExitFailed;
    QString otherBuild; ///< one that would work in place of the build that was refused, such as "2.7.1+cu118"

    Error(QString code, Text message, Text advice, QString details = {});
    /// Bad input or an impossible request.
    static Error usage(QString code, Text message, Text advice);
    static Error cannotWrite(const QString& path, const QString& reason);
    static Error noEnvironment(const QString& folder, const Text& advice);
    static Error notEmpty(const QString& folder, const Text& advice);
    static Error newerFormat(const QString& path);
    static Error unexpected(const std::exception& cause);

    /// The same error, as bad input.
    Error asUsage() const;

    const char* what() const noexcept override { return "ts::Error"; }
    QJsonObject toJson() const;
};

/// The user's cancel: an outcome of its own, so handlers of Error let it pass.
struct Cancelled : std::exception {};

} // namespace ts
