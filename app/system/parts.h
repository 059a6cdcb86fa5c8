#pragma once
// The system's steps one by one, for system.cpp.

#include "system/system.h"

namespace ts::sys {

using Role = LockedFile::Role;

/// Adds a download's terms, once, and its estimated size.
void addDownload(Proposal& proposal, const QString& terms, const QString& size);

void planDriver(Proposal& proposal);
void planToolkit(Proposal& proposal, bool here, const Task& task);
void planCudnn(Proposal& proposal, bool here, const Task& task);
void planVariables(Proposal& proposal, bool here, const Task& task);

extern const SystemStep driverStep, toolkitStep, cudnnStep, variablesStep, runtimeStep;

/// An estimate for NVIDIA's archives.
constexpr qint64 unpackedArchiveSize(qint64 bytes) {
    return bytes * 3;
}

/// What we have put into a Toolkit's folder: the groups of components, once they are whole.
QString toolkitRecord(const QString& root);
/// Whether the Toolkit's installer is to bring its driver along: only one that is newer, and that suits the cards.
bool takesBundledDriver(const Proposal& proposal);

// ---- driver_lookup.cpp
/// The newest driver that NVIDIA's search offers for the plan's best card and that suits the plan. The service is
/// undocumented, so any answer that does not fit is an Error.
LockedFile lookUpDriver(const Proposal& proposal, bool hasBattery, const Task& task);

// ---- toolkit_checks.cpp
/// What `nvcc -V` says; null when it does not run.
Version nvccVersion(const QString& root, const Task& task);

/// `nvcc -V`, and with a GPU the Toolkit's deviceQuery and bandwidthTest, or our own where it has none.
QList<Check> checkToolkit(const QString& root, bool hasGpu, const Task& task);

} // namespace ts::sys
