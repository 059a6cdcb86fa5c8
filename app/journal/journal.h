// One transaction's entries and backups on disk, as docs/architecture.md describes them.
#pragma once

#include "model/nvidia.h"

#include <QJsonObject>

namespace ts::journal {

struct Journal {
    /// `Suspended` waits for a restart. `Abandoned` was interrupted, and could not be reversed.
    enum class State { Open, Suspended, Committed, Undoing, Abandoned };

    int number = 0;
    QString run;    ///< shared by the transactions of one command, which undo takes back together
    QString target; ///< the environment's or the Toolkit's folder; empty for other changes
    State state = State::Open;
    qsizetype size = 0; ///< the number of entries

    /// Newest first. A journal of a newer format is a usage Error, unless the caller `onlyLooks`.
    static QList<Journal> all(bool onlyLooks = false);
    static Journal begin(const QString& run, const QString& target);

    QString folder() const;
    /// Where entry `entry` keeps the old copy of its file number `file`.
    QString backup(qsizetype entry, qsizetype file) const;
    bool isFor(const QString& place) const;
    bool isInterrupted() const { return state == State::Open || state == State::Undoing; }
    /// Throws the Error "journal-damaged" when one is missing or unreadable.
    QList<QJsonObject> entries() const;
    void append(QJsonObject entry);
    void setState(State next);
    /// Deletes it with its backups.
    void discard() const;
};

/// The environments whose records these entries write.
QStringList environmentsIn(const QList<QJsonObject>& entries);
QJsonObject toJson(const VariableChange& change);
VariableChange variableFromJson(const QJsonObject& json);

} // namespace ts::journal
