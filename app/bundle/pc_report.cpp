#include "bundle/pc_report.h"

#include "support/files.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSysInfo>

namespace ts::bundle {

PcReport::PcReport(const QString& place) : m_path(place) {
    static const QRegularExpression odd(R"([^\w.-])", QRegularExpression::UseUnicodePropertiesOption);
    if (!place.isEmpty() && !place.endsWith(".json", Qt::CaseInsensitive))
        m_path += '/' + QSysInfo::machineHostName().replace(odd, "_") + ".json";
    try {
        // It stays if this PC is switched off halfway.
        write({{"error", Error("unfinished", Text::tr("The install has not ended."),
                               Text::tr("Run the same command again to go on from here."))
                             .toJson()}},
              ExitFailed);
    } catch (const Error& error) {
        throw error.asUsage();
    }
}

void PcReport::write(QJsonObject outcome, int exitCode) const {
    if (m_path.isEmpty())
        return;
    outcome["format"] = 1;
    outcome["host"] = QSysInfo::machineHostName();
    outcome["time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    outcome["exitCode"] = exitCode;
    outcome["ok"] = !outcome.contains("error");
    outcome["machine"] = m_machine.isEmpty() ? QJsonValue(QJsonValue::Null) : QJsonValue(m_machine);
    writeJson(m_path, outcome);
}

} // namespace ts::bundle
