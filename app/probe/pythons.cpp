#include "probe/probe.h"

#include "model/json.h"
#include "support/files.h"
#include "support/home.h"
#include "support/log.h"
#include "support/process.h"

#include <QDir>

#include <future>

namespace ts {

Python inspectPython(const QString& path, const Task& task, UserSite userSite) {
    const Outcome outcome = run({.program = path,
                                 .arguments = {userSite == UserSite::Included ? "-E" : "-I", "-B", "-c",
                                               readFile(":/scripts/inspect_python.py")},
                                 .timeout = std::chrono::seconds(30)},
                                task);
    const QJsonObject record = outcome.records().value(0);
    if (!outcome.ok() || record.isEmpty()) {
        log::info(path + " does not start: " + outcome.tail());
        return {.path = path, .problem = "broken", .output = outcome.tail()};
    }
    const auto pathOf = [&](const char* key) { return QDir::fromNativeSeparators(record[key].toString()); };
    return {path,
            json::version(record["version"]),
            record["problem"].toString(),
            pathOf("pip"),
            pathOf("pipWheel"),
            record["defaultIndex"].toString(),
            platform::vcRuntimeIn(pathOf("base")),
            pathOf("prefix"),
            pathOf("base"),
            mapped(json::strings(record["sites"]), QDir::fromNativeSeparators),
            {},
            record["headers"].toBool(true)};
}

QList<Python> findPythons(const Task& task) {
    constexpr size_t mostPythons = 24;
    const QStringList candidates = mapped(platform::subfolders(home::path("pythons"), "3*"), platform::pythonIn);
    QSet<QString> seen;
    std::vector<std::future<Python>> answers;
    for (const QString& path : candidates + platform::pythonCandidates()) {
        const QString real = QFileInfo(path).canonicalFilePath();
        if (real.isEmpty() || seen.contains(real.toLower()) || answers.size() == mostPythons)
            continue;
        seen << real.toLower();
        answers.push_back(std::async(std::launch::async, inspectPython, path, task.silent(), UserSite::Ignored));
    }
    QList<Python> pythons;
    for (auto& answer : answers)
        pythons << answer.get();
    return pythons;
}

} // namespace ts
