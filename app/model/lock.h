#pragma once

#include "model/wheel.h"

namespace ts {

/// One exact file that a run needs. Its addresses hold no password.
struct LockedFile {
    enum class Role {
        Wheel,
        CondaPackage,
        Tool,
        Python,
        PythonInstaller,
        Runtime,
        Driver,
        Manifest,
        ToolkitArchive,
        ToolkitInstaller,
        Cudnn,
        SourceArchive
    };

    Role role = Role::Wheel;
    QString fileName;
    QString sha256; ///< empty where its source gives none; an installer's publisher is checked in its place
    qint64 size = -1;
    QList<Link> links;
    QString path;              ///< where it is, or is to be downloaded to; empty for its usual place in the cache
    bool isReady = false;      ///< it is at `path`, and has been checked
    Text ifMissing;            ///< set for a file that the run can do without: the warning to give then
    bool isProjects = false;   ///< the project's step installs it, not PyTorch's
    QStringList allowedHashes; ///< those that the project lists for it, where the index gives none to compare them with
    bool isDownloaded = false; ///< by this run
    bool isInStore = false;    ///< the store has it unpacked and checked, and `path` may be gone

    static LockedFile of(const Wheel& wheel) {
        return {Role::Wheel, wheel.name.fileName, wheel.sha256, wheel.size, wheel.links};
    }
    /// A file that the user gave, which is used where it lies.
    static LockedFile at(Role role, const QString& path) {
        return {.role = role, .fileName = path.section('/', -1), .path = path, .isReady = true};
    }
    /// Empty for a file that is no wheel.
    WheelName wheel() const { return WheelName::parse(fileName).value_or(WheelName()); }
};

/// A plan resolved to exact files.
struct Lock {
    QList<LockedFile> files;
    QStringList remove;         ///< installed packages that go; with conda, those that are replaced too
    QStringList condaArguments; ///< what conda solved, which it has to be asked for again to install it
    Version toolkit;            ///< the release of the Toolkit's archives
    int condaConnections = 0;   ///< the most that conda may open to its channel; 0 for its own choice

    /// Those of a role that have been fetched.
    QList<LockedFile> ready(LockedFile::Role role) const {
        return filtered(files, [&](const LockedFile& file) { return file.role == role && file.isReady; });
    }
};

} // namespace ts
