// Chooses torch, Python and a project's other packages together. uv or pip resolves; this layer decides what gives
// way when they find no solution. No code of the project or of its packages is run.
#pragma once

#include "project/project.h"
#include "resolve/proposal.h"
#include "tools/package_tool.h"

namespace ts {

/// Plans torch and Python alone. Throws Error.
using TorchPlanner = std::function<Proposal(const Request&)>;

/// The proposal that lifts and leaves out the least. Without `sources` and a `host` Python to resolve with, it rests
/// on the catalog alone. Throws Error.
Proposal solveProject(const PlanInput& input, const Project& project, const TorchPlanner& planTorch,
                      const Sources* sources, const std::optional<Python>& host, const Task& task);

// ---- announce.cpp
/// The part of a bundle's project that the environment lacks.
ProjectPlan bundledProject(const Proposal& proposal);
/// Adds the project's step to the plan, and says what it changes in the environment.
void announceProject(Proposal& proposal);
/// The project as the environment's record holds it once the plan has been carried out.
ProjectPlan recordedProject(const Proposal& proposal);

// ---- project_files.cpp
/// The wheels that these packages need and the plan lacks. The planned versions, and those in `env`, stay as they
/// are. `foreignPython` is set for another machine. Throws Error.
QList<LockedFile> resolveNeedsOfBuilt(const Proposal& proposal, const Outlines& built, const Environment& env,
                                      PackageTool& tool, const Task& task, const Version& foreignPython = {});
/// Adds the project's files to those that PyTorch's step has locked.
void addProjectFiles(Lock& lock, const ProjectPlan& project);
/// Throws an Error for a fetched file that has none of the hashes that the project lists.
void checkListedHash(const LockedFile& file);

} // namespace ts
