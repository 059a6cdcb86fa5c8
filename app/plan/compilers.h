// Which host compilers and Toolkits go with a build of PyTorch, by the catalog's tables.
#pragma once

#include "catalog/catalog.h"
#include "model/request.h"

namespace ts {

/// Versions of GCC, or of Visual Studio's toolset.
struct CompilerRange {
    Version least;
    Version below; ///< null when nothing is too new

    /// Those that both take. `cuda` is null where no CUDA code is compiled.
    static CompilerRange of(const Catalog& catalog, Os os, const Version& torch, const Version& cuda);
    bool contains(const Version& version) const { return version >= least && (below.isNull() || version < below); }
    /// The first that is in the range.
    std::optional<HostCompiler> choose(const QList<HostCompiler>& compilers) const;
};

QJsonValue toolchainFact(const Catalog& catalog, const QString& key);
/// What nvcc of that release needs on Windows, and older releases of torch do not give it.
QString windowsNvccFlags(const Catalog& catalog, const Version& cuda);

/// How well a build suits the tools that are installed. It is all zeros for a request that compiles nothing.
struct ToolFit {
    enum class Cuda { Other, SameMajor, SameSeries };

    Cuda cuda = Cuda::Other;
    Toolkit toolkit; ///< the one that `cuda` speaks of
    std::optional<HostCompiler> compiler;

    static ToolFit of(const Build& build, const QList<Device>& cards, const Machine& machine, const Request& request,
                      const Catalog& catalog);
};

} // namespace ts
