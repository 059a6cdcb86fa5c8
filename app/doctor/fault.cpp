#include "doctor/fault.h"

#include "model/json.h"
#include "support/files.h"

namespace ts::doctor {
namespace {

const QMap<QString, QJsonObject>& causes() {
    static const auto all = [] {
        QMap<QString, QJsonObject> byId;
        for (const QJsonValue row : readJson(":/doctor/causes.json").value("causes").toArray())
            byId[row["id"].toString()] = row.toObject();
        return byId;
    }();
    return all;
}

Text wordsOf(const QString& cause, const char* key) {
    return Text::fromData(causes().value(cause).value(key).toString());
}

} // namespace

Text Fault::title() const {
    return wordsOf(cause, "title");
}

Text Fault::heading() const {
    return rivals.isEmpty() ? title() : Text::tr("Possibly: %1").arg(title());
}

Text Fault::explanation() const {
    const Text whenFound = isFound ? wordsOf(cause, "whenFound") : Text();
    return whenFound.isEmpty() ? wordsOf(cause, "explanation") : whenFound;
}

Text Fault::fix() const {
    return ownFix.isEmpty() ? wordsOf(cause, "fix") : ownFix;
}

QJsonObject Fault::toJson() const {
    return {{"cause", cause},
            {"title", title().str()},
            {"evidence", evidence.str()},
            {"explanation", explanation().str()},
            {"fix", fix().str()},
            {"automatic", isAutomatic()},
            {"certain", rivals.isEmpty()},
            {"python", json::orNull(nativePath(python))}};
}

QJsonArray toJson(const Faults& faults) {
    return json::array(faults, &Fault::toJson);
}

QStringList knownCauses() {
    return causes().keys();
}

QString causeOfCode(const QString& code) {
    for (const QJsonObject& row : causes()) {
        if (row["codes"].toArray().contains(code))
            return row["id"].toString();
    }
    return {};
}

} // namespace ts::doctor
