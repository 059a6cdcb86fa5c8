#pragma once
// Installing from a folder of conda packages.

#include "steps/proposal.h"

namespace ts::bundle {

bool holdsCondaTorch(const QString& folder);
/// Throws a usage Error when the packages cannot run here, or the environment lacks a Python.
Proposal proposeFromCondaFiles(const std::shared_ptr<const Catalog>& catalog, const Machine& machine, Request request,
                               const QString& folder, const Task& task);
/// Throws a usage Error unless the plan's environment has a Python, or the offline files can give it one.
void checkCondaPython(const Proposal& proposal);

} // namespace ts::bundle
