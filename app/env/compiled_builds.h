// Building a package that has compiled code. All functions throw Error.
#pragma once

#include "resolve/proposal.h"
#include "tools/package_tool.h"

namespace ts {

/// Installs it into `prefix`, with the environment's toolchain. Its wheel is kept in the cache, and serves the next
/// environment that has the same Python, torch and toolchain.
void buildCompiled(const SourceBuild& source, const QString& prefix, const Proposal& proposal, PackageTool& builder,
                   const Task& task);

} // namespace ts
