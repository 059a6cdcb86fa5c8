#pragma once
// The four steps' planning and gathering, for nvidia.cpp.

#include "steps/nvidia/nvidia.h"

namespace ts::nvidia {

/// Whether a flag or a page asks for this step, and not just for one that needs it.
bool isAskedFor(const NvidiaRequest& asked, const QString& step);
void setStep(Plan& plan, const QString& id, Action action, const Text& reason);
/// Adds a download's terms, once, and its estimated size.
void addDownload(Proposal& proposal, const QString& terms, const QString& size);

void planDriver(Proposal& proposal, bool here, const Task& task);
void planToolkit(Proposal& proposal, bool here, const Task& task);
void planCudnn(Proposal& proposal, bool here, const Task& task);
void planVariables(Proposal& proposal, bool here, const Task& task);

QList<GatheredFile> gatherDriver(const Proposal& proposal, bool here, const Task& task);
QList<GatheredFile> gatherToolkit(const Proposal& proposal, const Task& task);
QList<GatheredFile> gatherCudnn(const Proposal& proposal, const Task& task);

/// What we have put into a Toolkit's folder: the groups of components, once they are whole.
QString toolkitRecord(const QString& root);
/// Whether the Toolkit's installer is to bring its driver along: only one that is newer, and that suits the cards.
bool takesBundledDriver(const Proposal& proposal);

} // namespace ts::nvidia
