#include "tools/package_tool.h"

#include "probe/probe.h"
#include "support/files.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QRegularExpression>

namespace ts {

std::function<void(const QString&)> pipProgress(const Task& task) {
    return [task, status = Text(), clock = QElapsedTimer()](const QString& line) mutable {
        const QStringList words = line.simplified().split(' ');
        if (words.first() == "Downloading") {
            status = Text::tr("Downloading %1").arg(words.value(1).section('/', -1));
            clock.start();
            task.status(status);
        } else if (words.first() == "Progress" && clock.isValid()) {
            const qint64 done = words.value(1).toLongLong();
            task.report({.status = status,
                         .done = done,
                         .total = words.value(3).toLongLong(),
                         .bytesPerSecond = done * 1000 / (clock.elapsed() + 1)});
        }
    };
}

std::function<void()> unpackingProgress(const QString& folder, const Task& task) {
    return [folder, task, freeBefore = diskOf(folder).freeBytes, next = QDeadlineTimer(0)]() mutable {
        if (!next.hasExpired())
            return;
        next.setRemainingTime(400);
        task.status(Text::tr("Unpacking: %1 written")
                        .arg(formatBytes(std::max<qint64>(0, freeBefore - diskOf(folder).freeBytes))));
    };
}

Error toolFailure(const Outcome& outcome, const Text& what, const QString& tool) {
    for (const QJsonValue sign : readJson(":/doctor/tool_failures.json").value("signs").toArray()) {
        if (sign["only"].toString(tool) == tool &&
            outcome.output.contains(QRegularExpression(sign["pattern"].toString())))
            return {sign["code"].toString(), what + Text::fromData(sign["cause"].toString()),
                    Text::fromData(sign["advice"].toString()) + Text::fromData(sign["flags"].toString()).forConsole(),
                    outcome.tail()};
    }
    return {"tool-failed", what,
            Text::tr("Try again. If it fails again, export the log and share it when you ask for help."),
            outcome.tail()};
}

} // namespace ts
