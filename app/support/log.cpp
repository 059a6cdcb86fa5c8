#include "support/log.h"

#include "support/credentials.h"
#include "support/files.h"
#include "support/home.h"
#include "support/mask.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <filesystem>

namespace ts::log {
namespace {

std::shared_ptr<spdlog::logger> logger;

// TORCHSETUP_HOME may be a folder in use, so a record with a common name is ours only if it has this field.
const QMap<QString, QString> telltaleFields{{"machine.json", "gpuStatus"},
                                            {"plan.json", "gpusLeftOut"},
                                            {"verification.json", "speedup"},
                                            {"error.json", "advice"},
                                            {"diagnosis.json", "risks"}};

bool isRecord(const QFileInfo& file) {
    return file.fileName().startsWith("torchsetup-") ||
           (telltaleFields.contains(file.fileName()) &&
            readJson(file.filePath()).contains(telltaleFields[file.fileName()]));
}

QFileInfoList lastRunsFiles() {
    const QFileInfoList files = filtered(QDir(folder() + "/run").entryInfoList({"*.json"}, QDir::Files), isRecord);
    const QString childLog = QString("########-######-###-*.log").replace('#', "[0-9]");
    return files + QDir(folder() + "/run/children").entryInfoList({childLog}, QDir::Files);
}

} // namespace

QString folder() {
    return home::path("logs");
}

void start() {
    constexpr size_t largestLog = 2 << 20;
    // The command line is logged before it is parsed, so its passwords must be known by then.
    for (const QString& word : QCoreApplication::arguments())
        credentials::detach(word.startsWith('-') ? word.section('=', 1) : word);
    try {
        QDir().mkpath(folder());
        const std::filesystem::path path((folder() + "/torchsetup.log").toStdU16String());
        logger = std::make_shared<spdlog::logger>(
            "torchsetup", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(path.native(), largestLog, 1));
    } catch (const spdlog::spdlog_ex&) {
        return;
    }
    logger->set_pattern("%Y-%m-%d %T.%e [%P] %v");
    logger->flush_on(spdlog::level::info);
    // Qt's own warnings are for us, not for the user's terminal.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        info("Qt: " + message);
        if (type == QtFatalMsg)
            std::fputs(qUtf8Printable(message + '\n'), stderr);
    });
    // What follows "--" is another program's, and may hold secrets that we would not know.
    const QStringList words = QCoreApplication::arguments();
    info("TorchSetup " TORCHSETUP_VERSION ": " + words.mid(0, words.indexOf("--")).join(' '));
}

void info(const QString& line) {
    if (logger)
        logger->log(spdlog::level::info, maskCredentials(line).toStdString());
}

void beginRun() {
    for (const QFileInfo& file : lastRunsFiles())
        QFile::remove(file.filePath());
}

QFileInfoList files() {
    // All but the first two are written by a bundle's install.cmd.
    const QStringList names{"torchsetup.log",    "torchsetup.1.log", "install-cmd.log",
                            "python-setup*.log", "vc-runtime*.log",  "variables-20????????????.json"};
    return QDir(folder()).entryInfoList(names, QDir::Files) + lastRunsFiles();
}

void record(const QString& name, const QJsonObject& json) {
    const QFileInfo usual(folder() + "/run/" + name + ".json");
    const bool isFree = telltaleFields.contains(usual.fileName()) && (!usual.exists() || isRecord(usual));
    try {
        writeScratchFile(isFree ? usual.filePath() : usual.path() + "/torchsetup-" + usual.fileName(),
                         maskCredentials(QJsonDocument(json).toJson()).toUtf8());
    } catch (const Error& error) {
        info(error.message.english());
    }
}

QString childFile(const QString& name) {
    QDir().mkpath(folder() + "/run/children");
    return folder() + "/run/children/" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz-") + name + ".log";
}

} // namespace ts::log
