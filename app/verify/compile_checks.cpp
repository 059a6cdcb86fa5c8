// Has torch's own builder compile, load and run a C++ and a CUDA extension.
#include "env/activation.h"
#include "support/files.h"
#include "support/log.h"
#include "tools/build_log.h"
#include "verify/verify.h"

#include <QDir>

namespace ts {
namespace {

Check compileCheck(const QJsonObject& record, const QString& id, const BuildFailure& failure) {
    const QString state = record["state"].toString();
    if (state == "ran")
        return {id, true,
                Text::tr("It was compiled in %1, loaded and run.").arg(formatDuration(record["seconds"].toInteger()))};
    if (state == "not-run")
        return {id, true, Text::tr("It was compiled, not run: there is no GPU that PyTorch can use.")};
    if (state == "no-cuda")
        return {.id = id,
                .detail = Text::tr("This build of PyTorch has no CUDA, so there is nothing to compile for."),
                .isWarning = true};
    if (state == "wrong")
        return {id, false, Text::tr("It was compiled, but computed wrongly.")};
    return {id, false,
            failure.firstError.isEmpty() ? Text::tr("The build stopped without an error message.")
                                         : failure.description()};
}

} // namespace

void verifyCompiling(Verification& verification, const Environment& env, OnBuildFailure onFailure, const Task& task) {
    const QMap<QString, QString> variables = activationChanges(env.folder);
    const ScratchFolder folder(QDir(variables.value("TMP", QDir::tempPath())).filePath("torchsetup"));
    writeScratchFile(folder.filePath("verify_compile.py"), readFile(":/scripts/verify_compile.py"));
    Command command{env.python.path,  {"-I", "-u", "-X", "utf8", "-X", "faulthandler", "verify_compile.py"},
                    "verify-compile", std::chrono::minutes(30),
                    variables,        folder.path()};
    command.environment["TORCHSETUP_LEFT_OUT"] = env.record ? env.record->leftOut.join(' ') : QString();
    command.environment["LANGUAGE"] = "en"; // GCC's messages are matched in English
    QMap<QString, QString> logs;
    QString current = "compile-cpp";
    command.onLine = [&](const QString& line) {
        if (const QJsonObject event = Outcome{.output = line}.records().value(0); event.contains("begin")) {
            current = event["begin"].toString();
            task.status(Text::tr("Compiling, which takes about a minute: %1").arg(Check{current}.title()));
        }
        logs[current] += line + '\n';
    };
    const QList<QJsonObject> records = run(command, task).records();
    for (const QString id : {"compile-cpp", "compile-cuda"}) {
        const auto isItsEnd = [&](const QJsonObject& record) { return record["id"] == id; };
        const BuildFailure failure = BuildFailure::in(logs[id]);
        Check check = compileCheck(filtered(records, isItsEnd).value(0), id, failure);
        if (check.fails() && onFailure == OnBuildFailure::Warn) {
            check.isWarning = true;
            check.detail = check.detail + failure.advice;
        } else if (check.fails() && std::exchange(verification.ok, false)) {
            verification.summary = Text::tr("Verification failed at “%1”: %2").arg(check.title(), check.detail);
            verification.advice =
                Text::tr("PyTorch itself works.") + (failure.advice.isEmpty()
                                                         ? Text::tr("The exported log has the compiler's whole output.")
                                                         : failure.advice);
            verification.details = failure.excerpt;
        }
        verification.checks << check;
    }
    log::record("verification", verification.toJson());
}

} // namespace ts
