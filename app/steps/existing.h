#pragma once
// An environment that is there already, ours or the user's, as the planner needs to know it.

#include "model/task.h"
#include "plan/planner.h"
#include "steps/environment.h"

namespace ts {

/// Fills `input.installed`, unless the environment is still to be made. Throws a usage Error for one that cannot serve.
void addEnvironment(PlanInput& input, const Task& task);

/// Whether files of the package are missing or cut short, or a killed run was at work on it.
bool isDamaged(const QString& name, const environment::Package& package, const Installed& record);
/// "cu126" or "cpu" for torch or torchvision; empty when it does not say.
QString variantOf(const QString& name, const environment::Package& package);

/// Set while a running program has loaded torch, or another of these packages, from the environment.
std::optional<Error> whyBusy(const QString& env, const QStringList& packages);

/// A portable Python's ._pth file, if that keeps it from seeing its packages; else empty.
QString closedPathFile(const QString& env);
void openPathFile(const QString& env, Journal& journal);

} // namespace ts
