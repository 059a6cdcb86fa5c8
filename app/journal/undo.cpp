#include "journal/undo.h"

#include "journal/known.h"
#include "support/files.h"
#include "support/home.h"

namespace ts::journal {
namespace {

/// None for a damaged journal, which the reversal reports.
QStringList environmentsOf(const Journal& journal) {
    try {
        return environmentsIn(journal.entries());
    } catch (const Error&) {
        return {};
    }
}

bool changes(const Journal& journal, const QString& env) {
    return journal.target.isEmpty() ? environmentsOf(journal).contains(env) : journal.isFor(env);
}

} // namespace

bool hasHistory() {
    return !Journal::all().isEmpty();
}

LastRun::LastRun(const QString& env) : m_home(home::lock()) {
    for (const Journal& journal : Journal::all()) {
        if ((isEmpty() || journal.run == m_journals.first().run) && (env.isEmpty() || changes(journal, env)))
            m_journals << journal;
    }
}

std::vector<Reversal> LastRun::reversals() const {
    try {
        return {m_journals.begin(), m_journals.end()};
    } catch (Error& error) {
        error.message = error.message + Text::tr("So the run cannot be undone, and nothing was changed.");
        if (error.advice.isEmpty())
            error.advice =
                Text::tr("Its backups are kept in %1. “torchsetup undo --forget” drops them and this run, so "
                         "that the runs before it can be undone.")
                    .arg(nativePath(m_journals.first().folder()));
        throw;
    }
}

Summary LastRun::describe() const {
    const Locks locks = lock();
    Summary summary;
    for (const Reversal& reversal : reversals())
        reversal.describe(summary);
    return summary;
}

Locks LastRun::lock() const {
    Locks locks;
    QStringList folders;
    for (const Journal& journal : m_journals) {
        // A killed run's folder may hold nothing but its lock, which taking the lock clears away.
        if (QFile::exists(journal.target + "/torchsetup.lock"))
            folders << journal.target;
        folders << environmentsOf(journal);
    }
    folders.removeDuplicates();
    for (const QString& folder : folders) {
        if (QFileInfo(folder).isDir())
            locks.push_back(home::lock(folder));
    }
    return locks;
}

QList<Text> LastRun::undo(const Task& task) const {
    Locks locks = lock();
    QList<Text> notes;
    for (Reversal& reversal : reversals())
        notes << reversal.carryOut(locks, task);
    return notes;
}

void LastRun::forget() const {
    rememberJournalled();
    for (const Journal& journal : m_journals)
        journal.discard();
}

bool recover(const QString& run, const QString& target, Locks& locks, const Task& task) {
    bool found = false;
    for (Journal& journal : Journal::all()) {
        if (target.isEmpty() || !journal.isInterrupted() || !journal.isFor(target) || journal.run == run)
            continue;
        found = true;
        std::optional<Reversal> reversal;
        try {
            reversal.emplace(journal);
        } catch (const Error& error) {
            task.warn(error.message + Text::tr("So the run that was interrupted here cannot be taken back."));
            journal.setState(Journal::State::Abandoned);
            continue;
        }
        for (const Text& note : reversal->carryOut(locks, task))
            task.warn(note);
    }
    return found;
}

bool wasInterrupted(const QString& target) {
    return std::ranges::any_of(Journal::all(true), [&](const Journal& one) {
        return one.isInterrupted() && one.isFor(target) && QFile::exists(one.folder() + "/0.json");
    });
}

void prune(const QString& target) {
    constexpr int kept = 10;
    int count = 0;
    for (const Journal& journal : Journal::all()) {
        if (journal.isFor(target) && !journal.isInterrupted() && ++count > kept)
            journal.discard();
    }
}

qint64 discardHistoryOf(const QString& env) {
    qint64 bytes = 0;
    for (const Journal& journal : Journal::all()) {
        if (journal.isFor(env)) {
            bytes += folderSize(journal.folder() + "/backup");
            journal.discard();
        }
    }
    return bytes;
}

qint64 backupBytes() {
    return sumOf(Journal::all(true), [](const Journal& journal) { return folderSize(journal.folder() + "/backup"); });
}

void clearBackups() {
    const auto lock = home::lock();
    rememberJournalled();
    for (const Journal& journal : Journal::all()) {
        if (!journal.isInterrupted())
            journal.discard();
    }
}

} // namespace ts::journal
