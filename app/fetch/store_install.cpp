// Takes wheels from the store into an environment that is being staged.
#include "fetch/store.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/share.h"
#include "support/zip.h"

namespace ts::store {
namespace {

struct Contents {
    Entry entry;
    QList<WheelMember> members;
    QString distInfo;
    QList<WheelMember> installers;
    QList<WheelMember> shared;
    QHash<QString, QString> hashes;
};

Error changedMeanwhile(const LockedFile& wheel) {
    return {"bad-wheel", Text::tr("%1 is missing or damaged.").arg(wheel.fileName),
            Text::tr("Try again. If it fails again, export the log and share it when you ask for help.")};
}

Contents contentsOf(const LockedFile& wheel) {
    const Entry entry = Entry::of(wheel);
    const auto directory = entry.directory();
    if (!directory)
        throw changedMeanwhile(wheel);
    Contents contents{entry, directory->members, directory->distInfo};
    for (const WheelMember& member : directory->members)
        (member.needsInstaller() ? contents.installers : contents.shared) << member;
    contents.hashes = hashesInRecord(readFile(contents.entry.files() + '/' + contents.distInfo + "/RECORD"));
    return contents;
}

/// Where below `prefix` the installer has put this folder's package, which depends on the Python and the wheel.
QString siteOf(const QString& distInfo, const QString& prefix) {
    for (QStringList folders{prefix}; !folders.isEmpty();) {
        const QDir folder(folders.takeFirst());
        if (folder.exists(distInfo + "/RECORD"))
            return folder.path();
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders << folder.filePath(name);
    }
    return {};
}

} // namespace

QString writeInstallersPart(const LockedFile& wheel, const QString& folder) {
    const Contents contents = contentsOf(wheel);
    QMap<QString, QByteArray> entries;
    QStringList executables;
    for (const WheelMember& member : contents.installers) {
        entries[member.name] = member.name == contents.distInfo + "/RECORD"
                                   ? recordOf(contents.installers, contents.hashes)
                                   : readFile(contents.entry.files() + '/' + member.name);
        if (member.isExecutable)
            executables << member.name;
    }
    QString path = folder + '/' + wheel.fileName;
    writeScratchFile(path, zipOf(entries, executables));
    return path;
}

void addSharedFiles(const QList<LockedFile>& wheels, const QString& prefix, const Task& task) {
    QList<SharedFile> files;
    QSet<QString> taken;
    QList<Contents> all;
    for (const LockedFile& wheel : wheels) {
        const Contents& contents = all.emplace_back(contentsOf(wheel));
        const QString site = siteOf(contents.distInfo, prefix);
        if (site.isEmpty())
            throw changedMeanwhile(wheel);
        // An environment outside the user's own folder may be meant for everyone, as on a lab's PC.
        if (!prefix.startsWith(QDir::homePath() + '/', Qt::CaseInsensitive))
            platform::letAllUsersRead(contents.entry.files());
        const QString record = site + '/' + contents.distInfo + "/RECORD";
        writeScratchFile(record, readFile(record) + recordOf(contents.shared, contents.hashes));
        // Several wheels may bring the same file, as NVIDIA's do with nvidia/__init__.py.
        for (const WheelMember& member : contents.shared) {
            if (const QString path = site + '/' + member.name; !taken.contains(path)) {
                taken << path;
                files << SharedFile{contents.entry.files() + '/' + member.name, path, member.size};
            }
        }
    }
    shareFiles(files, Text::tr("Putting the packages in place"), task);
    for (const Contents& contents : all)
        recordStates(contents.entry, contents.members);
}

} // namespace ts::store
