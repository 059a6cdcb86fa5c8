#include "bundle/pc_report.h"

#include "support/files.h"
#include "support/home.h"

#include <QDateTime>
#include <QNetworkInterface>
#include <QRegularExpression>
#include <QSysInfo>

namespace ts::bundle {
namespace {

/// PCs that were cloned from one image share their host name and even their machine id, but not their network card.
QString pcIdentity() {
    QStringList cards = mapped(filtered(QNetworkInterface::allInterfaces(),
                                        [](const QNetworkInterface& one) {
                                            // The second bit marks an address that a VPN or a container has made up.
                                            return (one.hardwareAddress().left(2).toInt(nullptr, 16) & 2) == 0;
                                        }),
                               &QNetworkInterface::hardwareAddress);
    cards.sort();
    return platform::Sha256::of(QSysInfo::machineUniqueId() + (cards.join(' ') + home::root()).toUtf8()).left(8);
}

/// HOST.json, unless another PC of that name has it. The file is made at once, so that two PCs cannot both take it.
QString claimReport(const QString& stem) {
    const QString identity = pcIdentity();
    QString own = stem + '-' + identity + ".json";
    QFile plain(stem + ".json");
    if (QFile::exists(own))
        return own;
    QDir().mkpath(QFileInfo(stem).path());
    if (plain.open(QIODevice::NewOnly) || !plain.exists())
        return plain.fileName();
    // The first release's reports do not say whose they are, and were always written over.
    const QJsonObject earlier = readJson(plain.fileName());
    return !earlier.isEmpty() && earlier["pc"].toString(identity) == identity ? plain.fileName() : own;
}

} // namespace

PcReport::PcReport(const QString& place) : m_path(place) {
    static const QRegularExpression odd(R"([^\w.-])", QRegularExpression::UseUnicodePropertiesOption);
    if (!place.isEmpty() && !place.endsWith(".json", Qt::CaseInsensitive))
        m_path = claimReport(place + '/' + QSysInfo::machineHostName().replace(odd, "_"));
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
    outcome["pc"] = pcIdentity();
    outcome["time"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    outcome["exitCode"] = exitCode;
    outcome["ok"] = !outcome.contains("error");
    outcome["machine"] = m_machine.isEmpty() ? QJsonValue(QJsonValue::Null) : QJsonValue(m_machine);
    writeJson(m_path, outcome);
}

} // namespace ts::bundle
