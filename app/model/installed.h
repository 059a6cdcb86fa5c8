#pragma once

#include "model/build.h"
#include "model/machine.h"
#include <optional>

namespace ts {

/// One exact file of an install.
struct LockedWheel {
    QString fileName;
    QString sha256;
    /// As found right after the install, since some official wheels' own file lists are wrong.
    qint64 libraryBytes = 0;
    QStringList neverThere;
};

/// What an environment holds. Its file there tells what TorchSetup put in, and marks the folder as known to us.
struct Installed {
    Version python;
    Version torch; ///< null until the packages are in
    Backend backend;
    Version torchvision;
    Version torchaudio;
    QStringList pins;
    QStringList leftOut; ///< capabilities of the GPUs that the plan did not serve
    QList<LockedWheel> lock;
    bool adopted = false; ///< somebody else made the environment
    QString conda;        ///< the conda, mamba or micromamba that made it for us
    QString condaChannel; ///< where torch came from, if as conda packages
    /// While packages are being replaced: the journal's position before that began. Else -1.
    qsizetype restorePoint = -1;

    // The rest is read from the environment itself, and is not stored.
    bool fromDisk = false;             ///< the versions above are what was found, not what we installed
    std::optional<Python> interpreter; ///< its own Python, where no other can take its place
    QStringList unfit;                 ///< of torch and its companions, those that are damaged or mismatched
    bool untagged = false;             ///< torch's version has no "+variant"

    QJsonObject toJson() const;
    static Installed fromJson(const QJsonObject& json);
};

} // namespace ts
