#include "model/environment.h"

#include "model/json.h"

namespace ts {

QJsonObject EnvironmentRecord::toJson() const {
    return {{"format", 1},
            {"python", json::orNull(python)},
            {"torch", json::orNull(build.torch)},
            {"variant", json::orNull(build.backend.tag())},
            {"torchvision", json::orNull(torchvision)},
            {"torchaudio", json::orNull(torchaudio)},
            {"pins", QJsonArray::fromStringList(pins)},
            {"leftOut", QJsonArray::fromStringList(leftOut)},
            {"adopted", adopted},
            {"conda", json::orNull(conda)},
            {"condaChannel", json::orNull(condaChannel)},
            {"project", project ? QJsonValue(project->toJson()) : QJsonValue::Null},
            {"lock", json::array(wheels, [](const RecordedWheel& wheel) {
                 return QJsonObject{{"file", wheel.fileName},
                                    {"sha256", wheel.sha256},
                                    {"libraryBytes", wheel.libraryBytes},
                                    {"neverThere", QJsonArray::fromStringList(wheel.neverThere)}};
             })}};
}

EnvironmentRecord EnvironmentRecord::fromJson(const QJsonObject& json) {
    return {json::version(json["python"]),
            {json::version(json["torch"]), Backend(json["variant"].toString())},
            json::version(json["torchvision"]),
            json::version(json["torchaudio"]),
            json::strings(json["pins"]),
            json::strings(json["leftOut"]),
            json::list(json["lock"],
                       [](const QJsonObject& wheel) {
                           return RecordedWheel{wheel["file"].toString(), wheel["sha256"].toString(),
                                                wheel["libraryBytes"].toInteger(), json::strings(wheel["neverThere"])};
                       }),
            json["adopted"].toBool(),
            json["conda"].toString(),
            json["condaChannel"].toString(),
            ProjectPlan::fromJson(json["project"])};
}

} // namespace ts
