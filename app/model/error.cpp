#include "model/error.h"

namespace ts {

Error::Error(QString code, Text message, Text advice, QString details)
    : code(std::move(code)), message(std::move(message)), advice(std::move(advice)), details(std::move(details)) {}

Error Error::usage(QString code, Text message, Text advice) {
    return Error(std::move(code), std::move(message), std::move(advice)).asUsage();
}

Error Error::asUsage() const {
    Error error = *this;
    error.exitCode = ExitUsage;
    return error;
}

Error Error::cannotWrite(const QString& path, const QString& reason) {
    return {"cannot-write", Text::tr("Cannot write %1: %2").arg(nativePath(path), reason),
            Text::tr("Check that the disk has free space and that you may write there, then try again.")};
}

Error Error::noEnvironment(const QString& folder, const Text& advice) {
    return usage("no-environment", Text::tr("There is no Python environment in %1.").arg(nativePath(folder)), advice);
}

Error Error::notEmpty(const QString& folder, const Text& advice) {
    return usage(
        "folder-not-empty",
        Text::tr("%1 is not empty, and TorchSetup did not make it. It was left as it is.").arg(nativePath(folder)),
        advice);
}

Error Error::newerFormat(const QString& path) {
    return usage("newer-format", Text::tr("%1 was made by a newer TorchSetup.").arg(nativePath(path)),
                 Text::tr("Use the newest TorchSetup."));
}

Error Error::unexpected(const std::exception& cause) {
    return {"internal", Text::tr("TorchSetup met an unexpected fault."),
            Text::tr("Try again. If it fails again, export the log and share it when you ask for help."), cause.what()};
}

QJsonObject Error::toJson() const {
    QJsonObject json{{"code", code}, {"message", message.str()}, {"advice", advice.str()}};
    if (!details.isEmpty())
        json["details"] = details;
    return json;
}

} // namespace ts
