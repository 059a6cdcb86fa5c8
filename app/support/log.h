#pragma once
// The log and the record of the last run, which `report` exports. A failure to write them stops nothing.

#include <QFileInfo>
#include <QJsonObject>

namespace ts::log {

void start();
void info(const QString& line);

QString folder();
/// The logs and records that we wrote, without anything of the user's that lies among them.
QFileInfoList files();
/// Forgets the last run's record and its children's output.
void beginRun();
/// Writes run/NAME.json, or run/torchsetup-NAME.json where the former may be the user's.
void record(const QString& name, const QJsonObject& json);
/// A path for one child's output.
QString childFile(const QString& name);

} // namespace ts::log
