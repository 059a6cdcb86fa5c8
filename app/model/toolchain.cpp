#include "model/toolchain.h"

#include "model/json.h"

#include <QDir>

#include <array>

namespace ts {

QJsonObject Toolchain::toJson() const {
    QJsonObject values;
    for (const auto& [name, value] : variables.asKeyValueRange())
        values[name] = value;
    return {{"cudaHome", json::orNull(nativePath(cudaHome))},
            {"compiler", compiler.version.isNull() ? QJsonValue::Null : QJsonValue(compiler.toJson())},
            {"archList", json::orNull(archList)},
            {"variables", values},
            {"path", json::array(path, nativePath)}};
}

std::optional<Toolchain> Toolchain::fromJson(const QJsonValue& json) {
    if (!json.isObject())
        return std::nullopt;
    const QJsonValue compiler = json["compiler"];
    Toolchain tools{.cudaHome = QDir::fromNativeSeparators(json["cudaHome"].toString()),
                    .compiler = {QDir::fromNativeSeparators(compiler["path"].toString()),
                                 json::version(compiler["version"]), compiler["product"].toString()},
                    .archList = json["archList"].toString(),
                    .path = mapped(json::strings(json["path"]), QDir::fromNativeSeparators)};
    for (const QString& name : json["variables"].toObject().keys())
        tools.variables[name] = json["variables"][name].toString();
    return tools;
}

QJsonObject ToolchainPlan::toJson() const {
    constexpr std::array sources{"none", "installed", "conda-forge", "build-tools"};
    QJsonObject result = tools.toJson();
    result.remove("variables");
    result.remove("path");
    result["compilerFrom"] = sources.at(static_cast<size_t>(source));
    result["packages"] = QJsonArray::fromStringList(packages);
    result["offeredFolder"] = json::orNull(nativePath(offeredFolder));
    return result;
}

} // namespace ts
