#pragma once

#include "journal/undo.h"

namespace ts {

/// One run's changes to one target. Each is written to the journal before it is made. The caller holds home::lock(),
/// and ends the transaction with commit() or rollBack(). All functions throw Error.
class Transaction {
public:
    /// An id for a new run, or that of the run which a restart has suspended.
    static QString newRun();

    /// First reverses what a killed run left of this target. An environment's folder is made, and stays locked for as
    /// long as this object lives.
    Transaction(const QString& run, const QString& target, bool isEnvironment, const Task& task);
    /// Whether a killed run was found, so that the target may differ from what was planned for.
    bool recovered() const { return m_recovered; }

    /// With its missing parents.
    void makeFolder(const QString& path);
    /// Moves these files out of the way, where they exist. Undo puts them back.
    void setAside(const QStringList& files) { save(files, true); }
    /// Keeps a copy of files that another program is about to change in place.
    void preserve(const QStringList& files) { save(files, false); }
    void writeFile(const QString& path, const QByteArray& bytes);
    /// Makes `link` lead to the folder, where the volume allows it.
    void linkFolder(const QString& existing, const QString& link);
    /// Undo takes the line out again, however the rest of the file has changed.
    void appendLine(const QString& path, const QString& line);
    /// Lets `unpack` fill an empty folder inside `target`, then moves those files into `target` itself.
    void stage(const QString& target, const std::function<QString(const QString& staging)>& unpack);
    static QString stagingIn(const QString& target) { return target + "/.torchsetup-new"; }
    /// Lets another program add files below `folder`, and records them even if `work` throws. After a kill, a new file
    /// counts as that program's only if it is part of a bare venv, or one of the files in `lists` is it or names it.
    void fill(const QString& folder, const QStringList& lists, const std::function<void()>& work);
    /// Windows only. `change.before` is read here. Call platform::announceVariables() after the last one.
    void setVariable(VariableChange change);

    /// These do nothing once the transaction has ended.
    void commit();
    /// Cannot be cancelled. Gives whether there was a change to take back, and warns of what had to stay.
    bool rollBack(const Task& task);

private:
    void save(const QStringList& files, bool move);

    journal::Journal m_journal;
    journal::Locks m_locks;
    QSet<QString> m_saved;
    bool m_recovered = false;
    bool m_ended = false;
};

/// Records, in a committed transaction of its own, that a step is about to run a vendor's installer.
journal::Journal recordInstaller(const QString& run, const QString& step);

} // namespace ts
