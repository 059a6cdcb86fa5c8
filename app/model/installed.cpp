#include "model/installed.h"

#include "model/json.h"

namespace ts {

QJsonObject Installed::toJson() const {
    return {{"format", 1},
            {"python", json::orNull(python)},
            {"torch", json::orNull(torch)},
            {"variant", json::orNull(backend.tag())},
            {"torchvision", json::orNull(torchvision)},
            {"torchaudio", json::orNull(torchaudio)},
            {"pins", QJsonArray::fromStringList(pins)},
            {"leftOut", QJsonArray::fromStringList(leftOut)},
            {"adopted", adopted},
            {"conda", json::orNull(conda)},
            {"condaChannel", json::orNull(condaChannel)},
            {"restorePoint", restorePoint},
            {"lock", json::array(lock, [](const LockedWheel& wheel) {
                 return QJsonObject{{"file", wheel.fileName},
                                    {"sha256", wheel.sha256},
                                    {"libraryBytes", wheel.libraryBytes},
                                    {"neverThere", QJsonArray::fromStringList(wheel.neverThere)}};
             })}};
}

Installed Installed::fromJson(const QJsonObject& json) {
    return {json::version(json["python"]),
            json::version(json["torch"]),
            Backend(json["variant"].toString()),
            json::version(json["torchvision"]),
            json::version(json["torchaudio"]),
            json::strings(json["pins"]),
            json::strings(json["leftOut"]),
            json::list(json["lock"],
                       [](const QJsonObject& wheel) {
                           return LockedWheel{wheel["file"].toString(), wheel["sha256"].toString(),
                                              wheel["libraryBytes"].toInteger(), json::strings(wheel["neverThere"])};
                       }),
            json["adopted"].toBool(),
            json["conda"].toString(),
            json["condaChannel"].toString(),
            json["restorePoint"].toInteger(-1)};
}

} // namespace ts
