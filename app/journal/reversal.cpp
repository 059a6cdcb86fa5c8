#include "journal/undo.h"

#include "journal/known.h"
#include "journal/tree.h"
#include "model/environment.h"
#include "model/json.h"
#include "model/plan.h"
#include "platform/variables.h"
#include "support/files.h"
#include "support/home.h"

#include <QRegularExpression>

namespace ts::journal {
namespace {

/// A file in a package's description. The groups are the site folder, the package and its version.
const QRegularExpression description(R"(^(.*/site-packages)/([^/-]+)-([^/-]+)[^/]*\.(?:dist|egg)-info(?:/|$))");

bool exists(const QString& path) {
    return !stampOf(path).isEmpty();
}

/// Python writes these again at any time, so they are nobody's work.
bool isBytecode(const QString& path) {
    return path.endsWith(".pyc") && path.contains("/__pycache__/");
}

bool isBelow(const QString& path, const QStringList& folders) {
    return std::ranges::any_of(folders, [&](const QString& folder) { return path.startsWith(folder + '/'); });
}

/// Of what a killed program has left below a folder, the files that can be shown to be its own.
Tree provenAdditions(const QJsonObject& fill, const QSet<QString>& saved) {
    static const QRegularExpression bareVenv(
        R"(^(pyvenv\.cfg|\.gitignore|\.lock|lib64|conda-meta/conda-meta\.lock|(bin|Scripts)/(pythonw?[\d.]*(\.exe)?|𝜋thon|(de)?[Aa]ctivate(\.\w+)?))$)");
    static const QRegularExpression prefix(R"(^.*site-packages/|^(\.\./)+)");
    const QString folder = fill["folder"].toString();
    QStringList lists = json::strings(fill["lists"]);
    // Format 1 named no lists, but wrote the wheels that it was installing into the environment's record.
    for (const QJsonValue wheel :
         fill.contains("lists") ? QJsonArray() : readJson(recordPath(folder)).value("lock").toArray()) {
        for (const QString& site : platform::sitePackagesIn(folder))
            lists << site + '/' + wheel["file"].toString().section('-', 0, 1) + ".dist-info/RECORD";
    }
    // A list has one name a line, or is CSV or JSON.
    const QStringList claims = json::strings(fill["claims"]);
    QSet<QString> named(claims.begin(), claims.end());
    for (const QString& list : lists) {
        named << QDir(folder).relativeFilePath(list).remove(prefix);
        for (QString name : QString::fromUtf8(readFile(list)).split(QRegularExpression("[\",\r\n]")))
            named << name.remove(prefix);
    }
    Tree tree = addedSince(fill, saved);
    tree.files.removeIf([&](const auto& file) {
        const QString& name = file.key();
        return !name.contains(bareVenv) && !named.contains(QString(name).remove(prefix)) &&
               !saved.contains(folder + '/' + name);
    });
    return tree;
}

/// The entries that must stand if an environment that they made is to stay: from its first record to the one that adds
/// its interpreter, or the record alone if they were killed before that. None for an environment that was there
/// already.
QSet<qsizetype> creationOf(const QString& env, const QList<QJsonObject>& entries) {
    const QString python = platform::pythonIn(env);
    QSet<qsizetype> range;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QJsonValue files = entries[i]["files"];
        if (entries[i]["saved"].toArray().contains(range.isEmpty() ? recordPath(env) : python))
            return {};
        const bool isHere = entries[i]["folder"] == env;
        if (!range.isEmpty() || (isHere && files[recordName].isString()))
            range << i;
        const QString name = python.mid(env.size() + 1);
        if (isHere && files[name].isString())
            return range;
        if (isHere && i == entries.size() - 1 && entries[i]["kind"] == "fill" && !range.isEmpty() &&
            !entries[i]["before"][name].isString())
            return {std::ranges::min(range)};
    }
    return {};
}

/// Removes those that are empty, children first, and gives the others.
QStringList removeFolders(const QStringList& folders) {
    QStringList staying;
    for (auto path = folders.rbegin(); path != folders.rend(); ++path) {
        if (QFileInfo(*path).isSymbolicLink() || QDir().rmdir(*path))
            continue;
        for (const QFileInfo& compiled : QDir(*path + "/__pycache__").entryInfoList({"*.pyc"}, QDir::Files))
            removeFile(compiled.filePath());
        QDir().rmdir(*path + "/__pycache__");
        if (!QDir().rmdir(*path) && QFileInfo::exists(*path))
            staying << *path;
    }
    return staying;
}

/// Without those that lie inside another of them.
QStringList outermost(QStringList folders) {
    folders.sort();
    QStringList result;
    for (const QString& folder : folders) {
        if (!isBelow(folder + '/', result))
            result << folder;
    }
    return result;
}

/// "torch 2.7.1, numpy 1.26.4", for the packages of an environment that these files describe.
template <typename Paths> QString packagesAmong(const Paths& paths, const QString& env) {
    QStringList names;
    for (const QString& path : paths) {
        if (const auto match = description.match(path); match.hasMatch() && isBelow(path, {env}))
            names << match.captured(2) + ' ' + match.captured(3);
    }
    names.removeDuplicates();
    names.sort();
    return names.join(", ");
}

} // namespace

Reversal::Reversal(Journal journal) : m_journal(std::move(journal)) {
    const QList<QJsonObject> entries = m_journal.entries();
    m_environments = environmentsIn(entries);
    gather(entries, {});
    QSet<qsizetype> skipped;
    for (const QString& env : m_environments) {
        const QSet<qsizetype> creation = creationOf(env, entries);
        if (!isStillThere(env)) {
            m_gone << env;
        } else if (!creation.isEmpty() && holdsOnlyOurs(env)) {
            m_deleted << env;
        } else if (!creation.isEmpty()) {
            m_spared << env;
            skipped += creation;
        }
    }
    if (!m_gone.isEmpty() || !m_spared.isEmpty())
        gather(entries, skipped);
    checkPackages();
    for (const auto& [path, backup] : m_originals.asKeyValueRange()) {
        if (m_journal.state == Journal::State::Committed && !exists(backup) && !isBytecode(path) &&
            (!exists(path) || isOurs(path)))
            throw Error("journal-damaged", Text::tr("The backup of %1 is missing.").arg(nativePath(path)), {});
    }
}

void Reversal::gather(const QList<QJsonObject>& entries, const QSet<qsizetype>& skipped) {
    m_written = m_stamps = {};
    m_originals = {};
    m_folders = m_places = {};
    m_others = {};
    QSet<QString> saved;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QJsonObject& entry = entries[i];
        const QStringList paths = json::strings(entry["saved"]);
        if (skipped.contains(i))
            continue;
        for (qsizetype k = 0; k < paths.size(); ++k) {
            saved << paths[k];
            if (!m_written.contains(paths[k]) && !exists(m_originals.value(paths[k])) && !isBelow(paths[k], m_gone))
                m_originals[paths[k]] = m_journal.backup(i, k);
        }
        if (!paths.isEmpty()) {
            m_places << (paths.size() == 1 ? paths.first() : QFileInfo(paths.first()).path());
        } else if (entry["kind"] == "add") {
            gatherAdded(entry);
        } else if (entry["kind"] != "fill") {
            m_others.prepend(entry);
        } else if (std::ranges::none_of(entries, [i](const QJsonObject& other) { return other["closes"] == i; })) {
            gatherAdded(additionOf(entry["folder"].toString(), provenAdditions(entry, saved)));
        }
    }
}

void Reversal::gatherAdded(const QJsonObject& entry) {
    const QString folder = entry["folder"].toString();
    const QVariantMap files = entry["files"].toObject().toVariantMap();
    const QStringList folders = json::strings(entry["folders"]);
    // The user's own installs in a spared environment go on needing pip.
    static const QRegularExpression ofPip(R"(site-packages/pip(/|-\d)|^(bin|Scripts)/pip[\d.]*(\.exe)?$)");
    const bool keepsPip = m_spared.contains(folder);
    if (isBelow(folder + '/', m_gone))
        return;
    for (const auto& [name, stamp] : files.asKeyValueRange()) {
        // Format 1 recorded the lock file too.
        if ((keepsPip && name.contains(ofPip)) || name == "torchsetup.lock")
            continue;
        m_written << folder + '/' + name;
        m_stamps << name.section('/', -1) + '/' + stamp.toString();
    }
    for (const QString& name : folders)
        m_folders << QDir::cleanPath(folder + '/' + name);
    if (files.size() + folders.size() > 0)
        m_places << (files.size() > 1 ? folder : QDir(folder).filePath((files.keys() + folders).last()));
}

/// The file's name is compared and not its path, since a venv's lib64 is a second path to the same files.
bool Reversal::isOurs(const QString& path) const {
    return m_stamps.contains(path.section('/', -1) + '/' + stampOf(path));
}

bool Reversal::holdsOnlyOurs(const QString& env) const {
    return std::ranges::all_of(scan(env).files.keys(), [&](const QString& name) {
        const QString path = env + '/' + name;
        return isBytecode(path) || name == "torchsetup.lock" || name.contains(".torchsetup-new") || isOurs(path);
    });
}

/// A transaction writes the record first, and its reversal removes the record last. So an environment whose record is
/// not the one that we know has been deleted, made anew, or changed by another copy of TorchSetup.
bool Reversal::isStillThere(const QString& env) const {
    const QString record = recordPath(env);
    if (isOurs(record) || (exists(record) && stampOf(record) == stampOf(m_originals.value(record))))
        return true;
    const auto isWaiting = [&](const QString& path) {
        return path != record && isBelow(path, {env}) && exists(m_originals[path]);
    };
    const auto isLeft = [&](const QString& path) {
        return isBelow(path, {env}) && !m_originals.contains(path) && stampOf(path) != "link" && isOurs(path);
    };
    if (std::ranges::any_of(m_originals.keys(), isWaiting) || std::ranges::any_of(m_written, isLeft))
        throw Error("undo-conflict",
                    Text::tr("%1 has since been deleted, made anew, or changed by another copy of TorchSetup.")
                        .arg(nativePath(env)),
                    {});
    return false;
}

/// A package must not be put back beside another version of itself, nor the user's own torch lose what it needs.
void Reversal::checkPackages() const {
    QHash<QString, QSet<QString>> sites;
    for (const QString& path : m_originals.keys() + m_written.values()) {
        const auto match = description.match(path);
        if (match.hasMatch() && (match.captured(2) == "torch" || m_originals.contains(path)))
            sites[match.captured(1)] << normalizedPackage(match.captured(2));
    }
    for (const auto& [site, names] : sites.asKeyValueRange()) {
        for (const QFileInfo& info : QDir(site).entryInfoList({"*.dist-info"}, QDir::Dirs)) {
            const QString path = info.filePath() + "/METADATA";
            const bool isOriginal = m_originals.contains(path) && !exists(m_originals[path]);
            if (names.contains(normalizedPackage(info.fileName().section('-', 0, 0))) && exists(path) &&
                !isOurs(path) && !isOriginal)
                throw Error(
                    "undo-conflict",
                    Text::tr("%1 has since been installed in %2.").arg(info.completeBaseName(), nativePath(site)), {});
        }
    }
}

void Reversal::describe(Summary& summary) const {
    for (const QString& env : m_environments) {
        const QString removed = packagesAmong(m_written, env);
        const QString restored = packagesAmong(m_originals.keys(), env);
        if (m_gone.contains(env))
            summary.changes
                << Text::tr("Nothing of this run is left in %1, so nothing there is touched.").arg(nativePath(env));
        else if (m_deleted.contains(env))
            summary.changes << Text::tr("The environment %1 is deleted, with its Python and all its packages.")
                                   .arg(nativePath(env));
        else
            summary.changes << Text::tr("%1 goes back to how it was.").arg(nativePath(env)) +
                                   (removed.isEmpty() ? Text()
                                                      : Text::tr("These packages are deleted: %1.").arg(removed)) +
                                   (restored.isEmpty() ? Text() : Text::tr("These are put back: %1.").arg(restored));
        if (m_spared.contains(env))
            summary.staying << Text::tr(
                                   "%1 holds files that TorchSetup did not put there, so it stays, with its Python.")
                                   .arg(nativePath(env));
    }
    for (const QString& place : outermost(m_places)) {
        const auto isHere = [&](const QString& path) { return isBelow(path + '/', {place}); };
        if (!isBelow(place + '/', m_environments))
            summary.changes << Text::tr("%1 goes back to how it was.").arg(nativePath(place)) +
                                   Text::tr("Files deleted: %1. Files put back: %2.")
                                       .arg(std::ranges::count_if(m_written, isHere),
                                            std::ranges::count_if(m_originals.keys(), isHere));
    }
    QStringList variables;
    for (const QJsonObject& entry : m_others) {
        if (entry["kind"] == "variable")
            variables.prepend(entry["name"].toString());
        if (entry["kind"] == "line")
            summary.changes
                << Text::tr("The line that was added to %1 is deleted.").arg(nativePath(entry["path"].toString()));
        const Text installed =
            Text::tr("%1: its maker's installer put it in, so it stays. Windows' Settings can uninstall it.")
                .arg(stepTitle(entry["step"].toString()));
        if (entry["kind"] == "installer" && !summary.staying.contains(installed))
            summary.staying << installed;
    }
    variables.removeDuplicates();
    if (!variables.isEmpty())
        summary.changes << Text::tr("These variables go back to how they were: %1").arg(variables.join(", "));
}

/// Puts the original back over our file, or where there was none, removes our file.
void Reversal::reverseFile(const QString& path, QStringList& changed, QList<Text>& notes) const {
    const QString backup = m_originals.value(path);
    const bool isFree = !exists(path) || isBytecode(path) || isOurs(path);
    if (backup.isEmpty() && isFree) {
        removeFile(path);
    } else if (backup.isEmpty()) {
        changed << path;
    } else if (exists(backup) && isFree) {
        moveFile(backup, path);
    } else if (exists(backup) && stampOf(backup) != stampOf(path)) {
        const QString kept = home::keptPath(path);
        moveFile(backup, kept);
        notes << Text::tr("%1 has been changed since, so it stays. The older file is kept as %2.")
                     .arg(nativePath(path), nativePath(kept));
    }
}

QList<Text> Reversal::carryOut(Locks& locks, const Task& task) {
    constexpr qsizetype mostNamed = 5;
    if (!m_places.isEmpty())
        task.status(Text::tr("Taking the changes back"));
    // An open transaction counts as interrupted already, and may have failed because nothing more can be written.
    if (m_journal.state != Journal::State::Open)
        m_journal.setState(Journal::State::Undoing);
    QList<Text> notes;
    for (const QJsonObject& entry : m_others)
        notes << reverseEdit(entry);
    notes.removeAll(Text());
    if (std::ranges::any_of(m_others, [](const QJsonObject& entry) { return entry["kind"] == "variable"; }))
        platform::announceVariables();

    QStringList changed;
    QStringList records;
    const auto reverseAll = [&](const QStringList& paths) {
        for (const QString& path : paths) {
            task.throwIfCancelled();
            reverseFile(path, changed, notes);
        }
    };
    QStringList added = filtered(m_written.values(), [&](const QString& path) { return !m_originals.contains(path); });
    QStringList replaced = m_originals.keys();
    // A file goes before the link to a folder that it was written through.
    std::ranges::sort(added, std::greater());
    for (const QString& env : m_environments) {
        if (added.removeOne(recordPath(env)) || replaced.removeOne(recordPath(env)))
            records << recordPath(env);
    }
    reverseAll(added);
    QStringList staying = removeFolders(m_folders);
    reverseAll(replaced + records);
    if (!m_deleted.isEmpty() || (staying.contains(m_journal.target) && m_spared.isEmpty()))
        locks.clear();
    std::reverse(staying.begin(), staying.end());
    staying = removeFolders(staying);
    for (const QString& env : m_environments) {
        if (!exists(recordPath(env)))
            forgetEnvironment(env);
    }
    m_journal.discard();

    // No note is needed on a folder that holds what was put back, nor on an environment that describe() has named.
    staying.removeIf([&](const QString& folder) {
        const auto next = m_originals.lowerBound(folder + '/');
        const auto overlaps = [&](const QString& env) {
            return isBelow(folder + '/', {env}) || isBelow(env, {folder});
        };
        return std::ranges::any_of(m_spared + m_gone, overlaps) ||
               (next != m_originals.end() && isBelow(next.key(), {folder}));
    });

    changed.sort();
    for (const QString& path : changed.mid(0, mostNamed))
        notes << Text::tr("%1 has been changed since, so it stays.").arg(nativePath(path));
    if (changed.size() > mostNamed)
        notes << Text::tr("So do %1 more files.").arg(changed.size() - mostNamed);
    for (const QString& path : outermost(staying))
        notes << Text::tr("%1 holds files that TorchSetup did not put there, so it stays.").arg(nativePath(path));
    return notes;
}

} // namespace ts::journal
