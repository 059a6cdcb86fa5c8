// What compiling an extension takes beside PyTorch: a Toolkit, a host compiler, and the variables that name them.
#pragma once

#include "model/machine.h"

namespace ts {

/// The folder in an environment that holds its compiler's launchers, and a GCC of its own.
inline constexpr const char* toolchainFolderName = "torchsetup-toolchain";
inline QString toolchainFolder(const QString& env) {
    return env + '/' + toolchainFolderName;
}

/// What a run has to be able to compile.
enum class Compiling { Nothing, Cpp, Cuda };

/// The tools that one environment compiles with.
struct Toolchain {
    QString cudaHome; ///< empty without a Toolkit
    HostCompiler compiler;
    QString archList; ///< as TORCH_CUDA_ARCH_LIST spells it
    // These are known once it has been set up.
    QMap<QString, QString> variables; ///< they take the place of the user's while the environment is active
    QStringList path;                 ///< the folders that go first on PATH

    bool operator==(const Toolchain&) const = default;
    QJsonObject toJson() const;
    static std::optional<Toolchain> fromJson(const QJsonValue& json);
};

struct ToolchainPlan {
    enum class Source { None, Installed, CondaForge, BuildTools };

    Source source = Source::None; ///< of the compiler
    Toolchain tools;              ///< of a compiler that is to be fetched, only the version is known
    QStringList packages;         ///< those that torch's builder needs, and that the environment is to get
    QString offeredFolder;        ///< set when the compilers cannot work in the environment's own

    QJsonObject toJson() const;
};

} // namespace ts
