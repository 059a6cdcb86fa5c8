// The environments that TorchSetup has made or changed. Each has a small file of its own, so that two copies of the
// program never write over each other's list.
#pragma once

#include "model/verification.h"

#include <QDateTime>

namespace ts::journal {

struct LastVerification {
    QDateTime time; ///< null when there has been none
    bool ok = false;
    QString gpu;   ///< the cards that computed; empty for the CPU
    QString torch; ///< the version that it was about
};

struct KnownEnvironment {
    QString folder;
    bool isOurs = false;
    LastVerification verification;
};

/// With those that only a journal names, as the first release left them. They may have been deleted since.
QList<KnownEnvironment> knownEnvironments();

/// The folder as the list spells it, where that has it under another path.
QString knownSpelling(const QString& folder);

/// These never fail: a list that cannot be written must not undo an install.
void rememberEnvironment(const QString& folder, bool isOurs, const std::optional<Verification>& verification = {});
void forgetEnvironment(const QString& folder);
/// Lists the environments that only journals name, before those are dropped.
void rememberJournalled();

} // namespace ts::journal
