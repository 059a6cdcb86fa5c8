// An environment's own Toolkit and compiler. All functions throw Error.
#pragma once

#include "system/system.h"
#include "tools/package_tool.h"

namespace ts {

/// Gets the planned compiler and ninja, and has the environment's activation name them. `work.transaction` is the
/// environment's.
void setUpToolchain(const SystemWork& work, PackageTool& tool, const Task& task);

// ---- gcc_launchers.cpp
/// Writes gcc, g++, cc and c++ for the environment, and gives their folder. They run `tools.compiler`, and show it
/// the headers and libraries that came with torch.
QString writeGccLaunchers(const Environment& env, const Toolchain& tools, Transaction& transaction);

} // namespace ts
