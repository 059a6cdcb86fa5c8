#include "tools/build_log.h"

#include "support/files.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ts {
namespace {

constexpr qsizetype longestErrorLine = 400;
constexpr qsizetype linesBeforeError = 2;
constexpr qsizetype linesInExcerpt = 12;

const QRegularExpression
    compilerError(R"(\S ?: (?:(?:fatal |catastrophic )?error\b|(?:致命)?错误)|^nvcc (?:fatal|error)|ld: cannot find|)"
                  R"(undefined reference to|: not found$|^Killed$|^virtual memory exhausted)");
/// pip's own errors are single words with dashes.
const QRegularExpression pythonError(R"(^(?:\w+\.)*\w*(?:Error|Exception): |^error: \S+ )");

/// A compiler's or linker's complaint comes first, since the exceptions of torch, setuptools and pip only repeat that
/// it failed.
qsizetype firstErrorIn(const QStringList& lines) {
    for (const QRegularExpression& pattern : {compilerError, pythonError}) {
        if (const QString* found = findBy(lines, true, [&](const QString& line) { return line.contains(pattern); }))
            return found - lines.constData();
    }
    return -1;
}

} // namespace

BuildFailure BuildFailure::in(const QString& log) {
    const QStringList lines = mapped(log.split('\n'), [](const QString& line) { return line.trimmed(); });
    const qsizetype first = firstErrorIn(lines);
    if (first < 0)
        return {};
    const auto shortened = [](const QString& line) { return line.left(longestErrorLine); };
    BuildFailure failure{
        .firstError = shortened(lines[first]),
        .excerpt =
            mapped(lines.mid(std::max<qsizetype>(0, first - linesBeforeError), linesInExcerpt), shortened).join('\n')};
    failure.isCompilers = lines[first].contains(compilerError);
    for (const QJsonValue sign : readJson(":/doctor/build_failures.json").value("signs").toArray()) {
        if (!lines[first].contains(QRegularExpression(sign["pattern"].toString())))
            continue;
        failure.cause = Text::fromData(sign["cause"].toString());
        failure.advice =
            sign["setUp"].toBool()
                ? Text::tr("“torchsetup install --profile full” with the same --env sets up tools that suit.")
                      .forConsole(Text::tr("The switch on the CUDA Toolkit page sets up tools that suit."))
                : Text::fromData(sign["advice"].toString());
        break;
    }
    return failure;
}

Text BuildFailure::description() const {
    return firstError.isEmpty() ? Text() : cause + Text::tr("The first error: %1").arg(firstError);
}

std::function<void(const QString&)> buildProgress(const QString& name, const Task& task) {
    return [name, task](const QString& line) {
        static const QRegularExpression count(R"(^\s*\[(\d+)/(\d+)\] )");
        if (const auto match = count.match(line); match.hasMatch())
            task.status(
                Text::tr("Building %1: %2 of %3 files compiled").arg(name, match.captured(1), match.captured(2)));
    };
}

} // namespace ts
