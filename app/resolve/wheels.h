// From a plan to exact wheels. uv or pip does the resolving. All functions throw Error.
#pragma once

#include "resolve/proposal.h"
#include "tools/package_tool.h"

namespace ts {

/// Every wheel to install into `env`, and the packages to remove, leaving as much of it as it is as will go together.
/// `foreignPython` is set for another machine, whose lock then holds pip and uv too.
Lock resolveWheels(const Proposal& proposal, const Environment& env, PackageTool& tool, const Task& task,
                   const Version& foreignPython = {});

/// A wheel's METADATA file. Only a wheel that cannot be read in ranges is downloaded for this.
QByteArray needsOf(LockedFile& wheel, const Request& request, const Task& task);
/// The dependencies in a bundle or in the user's folders. Resolvers pass over a name that a browser has changed, so
/// such a file is offered from the cache, under its true name.
QStringList localDependencies(const Proposal& proposal, const Task& task);

/// What can be told before anything is resolved against an index.
struct PackageChanges {
    QList<Text> lines;
    QStringList packages;
    bool replacesTorch = false;
};
PackageChanges foreseeChanges(const Proposal& proposal, const Task& task);

} // namespace ts
