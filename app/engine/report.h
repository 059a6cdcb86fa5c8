#pragma once

#include "model/error.h"

#include <QMap>

namespace ts {

/// Writes the log, the last run's records, its children's output and a summary as one zip, with personal
/// data masked. `current` holds records ("machine", "plan") that replace the last run's. Gives the summary.
/// A file that is not an earlier report is refused with a usage Error, unless the user has agreed: `mayReplace`.
QString exportReport(const QString& zipPath, const QMap<QString, QJsonObject>& current, bool mayReplace = false);

} // namespace ts
