// The folder that a request names as its environment. Nothing here changes it.
#pragma once

#include "plan/planner.h"

namespace ts {

/// Throws a usage Error unless the folder is new, empty, ours or a Python environment that the user has named, and can
/// be written.
void checkTarget(const Request& request);
/// Fills `input.environment`, and adds to the request what the environment decides. Throws a usage Error for one that
/// cannot serve.
void readTarget(PlanInput& input, const Task& task);
/// Differs once a package has been installed or removed there, or TorchSetup has changed the folder.
QStringList fingerprintOf(const QString& env);
/// Set while a running program has loaded torch, or another of these packages, from the environment.
std::optional<Error> whyBusy(const QString& env, const QStringList& packages);
Error inUseBy(const QStringList& programs);
/// For a command that needs an environment, and was given a folder without one.
Error noSuchEnvironment(const QString& folder);
/// A portable Python's ._pth file, if that keeps it from seeing its packages; else empty.
QString closedPathFile(const QString& env);

} // namespace ts
