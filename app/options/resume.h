#pragma once
// The wizard's choices, kept across the restart that a new driver needs.

#include "model/request.h"

namespace ts {

/// Keeps them, and has the wizard opened with --resume at the next sign-in. False where that cannot be arranged.
/// Passwords are not kept: the resumed wizard has only those in pip's settings and on its own command line.
bool resumeAfterRestart(const Request& request, const QString& catalogFile);
/// In place of --resume, puts the flags that were kept.
QStringList withResumedFlags(QStringList words);

/// The flags that give these choices, but for the driver's.
QStringList flagsFor(const Request& request);

} // namespace ts
