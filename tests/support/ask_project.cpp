// Prints what our readers say of a JSON list of questions on standard input, for comparison with `packaging`.
#include "model/error.h"
#include "project/requirement_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

using namespace ts;

namespace {

/// True or false, and null for text that is not understood.
QJsonValue answer(const QJsonValue& question) {
    const Version version(question["version"].toString());
    if (question["marker"].isString()) {
        const Os os = question["os"] == "windows" ? Os::Windows : Os::Linux;
        const Truth truth = evaluateMarker(question["marker"].toString(), os, version);
        return truth == Truth::Unknown ? QJsonValue() : QJsonValue(truth == Truth::True);
    }
    try {
        const VersionSpec spec(question["specifier"].toString());
        return QJsonArray{spec.contains(version), spec.pipText()};
    } catch (const Error&) {
        return {};
    }
}

} // namespace

int main() {
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    QJsonArray answers;
    for (const QJsonValue question : QJsonDocument::fromJson(input.readAll()).array())
        answers << answer(question);
    std::puts(QJsonDocument(answers).toJson(QJsonDocument::Compact).constData());
}
