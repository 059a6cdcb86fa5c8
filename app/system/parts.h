#pragma once
// The system's steps one by one, for system.cpp.

#include "system/system.h"

namespace ts::sys {

using Role = LockedFile::Role;

/// Adds the terms of a step's download, once, and its estimated size.
void addDownload(Proposal& proposal, const QString& step, qint64 bytes = 0);

void planDriver(Proposal& proposal);
void planToolkit(Proposal& proposal, bool here, const Task& task);
void planCudnn(Proposal& proposal, bool here, const Task& task);
void planVariables(Proposal& proposal, bool here, const Task& task);
/// What the run has to compile: by a flag, for its project, or since the environment has a toolchain.
Compiling compilingOf(const Proposal& proposal);
/// Adds the step "compiler".
void planToolchain(Proposal& proposal, bool here);

extern const SystemStep driverStep, toolkitStep, cudnnStep, variablesStep, runtimeStep;

/// An estimate of what a step's archives or installer unpack to.
inline qint64 unpackedSizeOf(const QString& step, qint64 bytes) {
    return bytes * (step == "driver" ? 4 : 3);
}

/// What we have put into a Toolkit's folder: the groups of components, once they are whole, and their route.
QString toolkitRecord(const QString& root);
/// Whether the Toolkit's installer is to bring its driver along: only one that is newer, and that suits the cards.
bool takesBundledDriver(const Proposal& proposal);

// ---- driver_lookup.cpp
/// Those of the products in NVIDIA's search that are this card's model, however the driver or the PCI list names it.
QStringList productsFor(const QString& card, const QStringList& listed);
/// The newest driver that NVIDIA's search offers for the plan's best card and that suits the plan. The service is
/// undocumented, so any answer that does not fit is an Error.
LockedFile lookUpDriver(const Proposal& proposal, bool hasBattery, const Task& task);

// ---- own_folder.cpp
/// In the home folder, or outside it where the CUDA compilers could not read its path.
QString defaultFolder(const QString& relative);
/// Where `target` is such a folder outside, makes its top, closed to other users. Throws Error.
void claimDefaultFolder(const QString& target, Transaction& transaction);
/// Warns of a planned Toolkit whose path they cannot read.
void noteToolkitPath(Proposal& proposal);

// ---- toolkit.cpp
/// Where a file of a component's archive goes in the Toolkit's folder.
QString toolkitPlace(const QString& component, const QString& name, Os os, const Version& cuda);

// ---- toolkit_wheels.cpp, conda_tools.cpp
void resolveToolkitWheels(Lock& lock, const Proposal& proposal, const Task& task);
/// Where a file of a wheel goes in the Toolkit's folder; empty to leave it out.
QString toolkitWheelPlace(const QString& name);
void installCondaToolkit(const SystemWork& work, const Task& task);

// ---- toolkit_checks.cpp
/// What `nvcc -V` says; null when it does not run.
Version nvccVersion(const QString& root, const Task& task);

/// `nvcc -V`, and with a GPU the Toolkit's deviceQuery and bandwidthTest, or our own where it has none.
QList<Check> checkToolkit(const QString& root, bool hasGpu, const Task& task);

} // namespace ts::sys
