#include "system/parts.h"

#include "probe/probe.h"
#include "support/process.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace ts::sys {
namespace {

Outcome runTool(const QString& program, const QStringList& arguments, const QString& name, const Task& task) {
    task.status(Text::tr("Checking: %1").arg(name));
    return run({program, arguments, name, std::chrono::minutes(2)}, task);
}

Outcome runNvcc(const QString& root, const Task& task) {
    return runTool(root + "/bin/" + platform::programName("nvcc"), {"-V"}, "nvcc", task);
}

Version releaseIn(const Outcome& outcome) {
    static const QRegularExpression release(R"(release (\d+\.\d+))");
    return outcome.ok() ? Version(release.match(outcome.output).captured(1)) : Version();
}

Text failureOf(const Outcome& outcome) {
    const QStringList lines = outcome.tail().split('\n');
    return Text::tr("It failed (exit code %1): %2")
        .arg(outcome.exitCode, lines.mid(std::max<qsizetype>(0, lines.size() - 3)).join(' '));
}

QList<Check> ownChecks(const Task& task) {
    const Outcome outcome = runTool(QCoreApplication::applicationFilePath(), {deviceTestFlag}, "deviceQuery", task);
    QList<Check> checks;
    for (const QJsonObject& record : outcome.records()) {
        const Text complaint = Text::tr("The driver answered with error %1.").arg(record["status"].toInt());
        if (!record.contains("device"))
            return {{"deviceQuery", false, complaint}};
        const QString device = "cuda:" + QString::number(record["device"].toInt());
        const auto speed = [&](const char* key) { return formatBytes(static_cast<qint64>(record[key].toDouble())); };
        checks << Check{"deviceQuery", true,
                        Text::tr("%1: compute capability %2, %3 multiprocessors, %4 of memory.")
                            .arg(record["name"].toString(), record["capability"].toString(),
                                 record["multiprocessors"].toInt(), formatBytes(record["memory"].toInteger())),
                        device};
        const bool answered = record["status"].toInt() == 0;
        const bool intact = answered && record["intact"].toBool();
        const Text speeds = Text::tr("%1/s to the GPU, %2/s back, %3/s within it.")
                                .arg(speed("toGpu"), speed("fromGpu"), speed("onGpu"));
        const Text fault = answered ? Text::tr("The data came back changed.") : complaint;
        checks << Check{"bandwidthTest", intact, intact ? speeds : fault, device};
    }
    return outcome.ok() && !checks.isEmpty() ? checks : checks << Check{"deviceQuery", false, failureOf(outcome)};
}

} // namespace

Version nvccVersion(const QString& root, const Task& task) {
    return releaseIn(runNvcc(root, task));
}

QList<Check> checkToolkit(const QString& root, bool hasGpu, const Task& task) {
    const Outcome nvcc = runNvcc(root, task);
    const Version release = releaseIn(nvcc);
    QList<Check> checks{{"nvcc", !release.isNull(),
                         release.isNull() ? failureOf(nvcc) : Text::tr("“nvcc -V” reports release %1.").arg(release)}};
    if (!hasGpu)
        return checks;
    const QStringList demos{"deviceQuery", "bandwidthTest"};
    const auto pathOf = [&](const QString& name) { return root + "/extras/demo_suite/" + platform::programName(name); };
    if (!std::ranges::all_of(demos, [&](const QString& name) { return QFileInfo::exists(pathOf(name)); }))
        return checks + ownChecks(task);
    for (const QString& name : demos) {
        const Outcome outcome = runTool(pathOf(name), {}, name, task);
        const bool passed = outcome.ok() && outcome.output.contains("Result = PASS");
        checks << Check{name, passed,
                        passed ? Text::tr("NVIDIA's test ended with “Result = PASS”.") : failureOf(outcome)};
    }
    return checks;
}

} // namespace ts::sys
