// A wheel's RECORD is CSV, with a path, a hash and a size on each line. Only the path can need quotes.
#include "fetch/store.h"

#include <QHash>

namespace ts::store {

QHash<QString, QString> hashesInRecord(const QByteArray& record) {
    QHash<QString, QString> hashes;
    for (const QString& line : QString::fromUtf8(record).split('\n')) {
        const qsizetype beforeSize = line.lastIndexOf(',');
        const qsizetype beforeHash = beforeSize > 0 ? line.lastIndexOf(',', beforeSize - 1) : -1;
        if (beforeHash < 0)
            continue;
        QString path = line.first(beforeHash);
        if (path.size() > 1 && path.startsWith('"'))
            path = path.sliced(1).chopped(1).replace("\"\"", "\"");
        hashes.insert(path, line.sliced(beforeHash + 1, beforeSize - beforeHash - 1).remove('"'));
    }
    return hashes;
}

QByteArray recordOf(const QList<WheelMember>& members, const QHash<QString, QString>& hashes) {
    QString text;
    for (const WheelMember& member : members) {
        const bool needsQuotes = member.name.contains(',') || member.name.contains('"');
        const QString hash = hashes.value(member.name);
        text += needsQuotes ? '"' + QString(member.name).replace("\"", "\"\"") + '"' : member.name;
        text += ',' + hash + ',' + (hash.isEmpty() ? QString() : QString::number(member.size)) + '\n';
    }
    return text.toUtf8();
}

} // namespace ts::store
