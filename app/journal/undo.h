// The history of runs, and taking them back.
#pragma once

#include "journal/journal.h"
#include "platform/platform.h"

namespace ts::journal {

// ---- reversal.cpp
using Locks = std::vector<std::unique_ptr<platform::FileLock>>;

struct Summary {
    QList<Text> changes; ///< what undo deletes and puts back
    QList<Text> staying; ///< what it cannot take back
};

/// What it takes to reverse one transaction, judged from its journal and from the files as they are now.
class Reversal {
public:
    /// Changes nothing. Throws "journal-damaged" or "undo-conflict" when the result would not be whole.
    explicit Reversal(Journal journal);

    bool changesPackages() const { return !m_environments.isEmpty(); }
    void describe(Summary& summary) const;
    /// Gives notes on what had to stay. Carried out again after a kill, it ends the same way. The journal goes last,
    /// and `locks` are released if their folders are to go.
    QList<Text> carryOut(Locks& locks, const Task& task);

private:
    void gather(const QList<QJsonObject>& entries, const QSet<qsizetype>& skipped);
    void gatherAdded(const QJsonObject& entry);
    bool isOurs(const QString& path) const;
    bool holdsOnlyOurs(const QString& env) const;
    bool isStillThere(const QString& env) const;
    void checkPackages() const;
    void reverseFile(const QString& path, QStringList& changed, QList<Text>& notes) const;

    Journal m_journal;
    QStringList m_environments;
    QStringList m_deleted; ///< environments that go whole
    QStringList m_spared;  ///< environments that keep their Python for the user's own files
    QStringList m_gone;    ///< environments that the user has deleted or made anew

    QSet<QString> m_written;
    QSet<QString> m_stamps;             ///< of the written files, each after its file's name
    QMap<QString, QString> m_originals; ///< the files that were set aside, each with its backup
    QStringList m_folders;              ///< that were made, parents first
    QStringList m_places;               ///< to name to the user
    QList<QJsonObject> m_others;        ///< the entries that are not about whole files, newest first
};

/// Sets the variable of `change` to `value`. Throws Error.
void storeVariable(const VariableChange& change, const std::optional<StoredVariable>& value);
/// Reverses a "line", "variable" or "scratch" entry. Gives a note where the user's later edit has to stay.
Text reverseEdit(const QJsonObject& entry);

bool hasHistory();

/// The newest run in the history, or with `env` the newest that changed that environment. While this object lives, no
/// other copy of TorchSetup can start a run.
class LastRun {
public:
    explicit LastRun(const QString& env = {});

    bool isEmpty() const { return m_journals.isEmpty(); }
    /// Changes nothing. Throws an Error when the run cannot be taken back whole.
    Summary describe() const;
    /// Gives notes on what had to stay. After an Error, a cancel or a kill, another call goes on from where it was.
    QList<Text> undo(const Task& task) const;
    /// Drops the run and its backups from the history, and leaves its changes as they are.
    void forget() const;

private:
    Locks lock() const;
    std::vector<Reversal> reversals() const;

    std::unique_ptr<platform::FileLock> m_home;
    QList<Journal> m_journals; ///< newest first
};

/// Reverses the transactions that killed runs left open on this target, and gives whether there were any.
bool recover(const QString& run, const QString& target, Locks& locks, const Task& task);
/// Whether a killed run has left changes there.
bool wasInterrupted(const QString& target);
/// Drops all but the last ten transactions of the target. The caller holds home::lock(), as for recover().
void prune(const QString& target);

/// Drops all transactions of an environment that has been removed, and gives the size of their backups.
qint64 discardHistoryOf(const QString& env);
/// The size of the files that undo would put back.
qint64 backupBytes();
/// Empties the history, but for interrupted transactions, whose backups are still needed.
void clearBackups();

} // namespace ts::journal
