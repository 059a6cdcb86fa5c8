#include "env/toolchain.h"

#include "env/guard.h"
#include "env/install.h"
#include "fetch/fetch.h"
#include "probe/environment.h"
#include "probe/probe.h"
#include "resolve/wheels.h"

#include <QDir>

namespace ts {
namespace {

void addBuildPackages(const Proposal& proposal, PackageTool& tool, Transaction& transaction, const Task& task) {
    const Environment env = readEnvironment(proposal.request.envDir);
    const QStringList missing =
        filtered(proposal.plan.toolchain->packages, [&](const QString& name) { return !env.packages.contains(name); });
    if (missing.isEmpty())
        return;
    Proposal asking = proposal;
    asking.sources = generalSources(proposal, task);
    QList<LockedFile> wheels = tool.resolve({.requirements = missing,
                                             .constraints = proposal.plan.pins,
                                             .localWheels = localDependencies(asking, task),
                                             .sources = asking.sources.get(),
                                             .target = proposal.plan.target},
                                            task)
                                   .wheels;
    fetch(wheels, proposal.request, task, asking.sources.get(), env.folder);
    addWheels(proposal, wheels, tool, transaction, task);
}

void useGcc(Toolchain& tools, const Environment& env, Transaction& transaction) {
    const QString launchers = writeGccLaunchers(env, tools, transaction);
    // Build tools split these two at spaces, and then PATH has to find the launchers.
    const QString folder = launchers.contains(' ') ? QString() : launchers + '/';
    tools.variables.insert({{"CC", folder + "gcc"}, {"CXX", folder + "g++"}});
    tools.path.prepend(launchers);
}

bool isAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; });
}

void useToolset(Toolchain& tools, const Environment& env, const SystemWork& work, const Task& task) {
    QMap<QString, QString> toolset = toolsetVariables(tools.compiler, task);
    tools.path << QDir::fromNativeSeparators(toolset.take("PATH")).split(';', Qt::SkipEmptyParts);
    tools.variables.insert(toolset);
    // With the first two, setuptools and torch take this toolset, and not the newest that they can find.
    tools.variables.insert({{"DISTUTILS_USE_SDK", "1"}, {"VSCMD_ARG_TGT_ARCH", "x64"}, {"VSLANG", "1033"}});
    // CMake's usual generator wants CUDA's integration into Visual Studio, which only NVIDIA's installer brings.
    if (env.packages.contains("ninja"))
        tools.variables["CMAKE_GENERATOR"] = "Ninja";
    if (const QString flags = windowsNvccFlags(*work.proposal.catalog, work.proposal.plan.nvidia.cuda);
        !flags.isEmpty())
        tools.variables["NVCC_APPEND_FLAGS"] = flags;
    // Under a Chinese user name, what a build reads and writes in the profile gets a place in the environment.
    const QString folder = toolchainFolder(env.folder);
    if (!isAscii(folder))
        return;
    if (!isAscii(QDir::tempPath() + QDir::homePath())) {
        work.transaction->makeFolder(folder + "/temp");
        for (const char* name : {"TMP", "TEMP", "TORCH_EXTENSIONS_DIR"})
            tools.variables[name] = nativePath(folder + "/temp");
    }
    if (const QString base = inspectPython(env.python.path, task).base; !isAscii(base)) {
        if (!QFileInfo::exists(folder + "/python"))
            work.transaction->linkFolder(base, folder + "/python");
        tools.variables["INCLUDE"] += ';' + nativePath(folder + "/python/include");
        tools.variables["LIB"] += ';' + nativePath(folder + "/python/libs");
    }
}

} // namespace

void setUpToolchain(const SystemWork& work, PackageTool& tool, const Task& task) {
    const Proposal& proposal = work.proposal;
    const ToolchainPlan& plan = *proposal.plan.toolchain;
    Transaction& transaction = *work.transaction;
    Toolchain tools = plan.tools;
    if (plan.source == ToolchainPlan::Source::CondaForge)
        tools.compiler = installCondaGcc(proposal, tools.compiler.version, transaction, task);
    else if (plan.source == ToolchainPlan::Source::BuildTools)
        tools.compiler = installBuildTools(work, tools.compiler.version, task);
    try {
        addBuildPackages(proposal, tool, transaction, task);
    } catch (const Error& error) {
        if (error.code != "unresolvable")
            throw;
        task.warn(Text::tr("%1 is left out, since the index has none that fits.").arg(plan.packages.join(", ")));
    }
    const Environment env = readEnvironment(proposal.request.envDir);
    if (!tools.cudaHome.isEmpty()) {
        tools.variables = {{"CUDA_HOME", nativePath(tools.cudaHome)}, {"CUDA_PATH", nativePath(tools.cudaHome)}};
        // A Toolkit in /usr or in a conda environment has a Python beside nvcc, which must not come first.
        if (QDir(tools.cudaHome + "/bin").entryList({"python*"}, QDir::Files).isEmpty())
            tools.path << tools.cudaHome + "/bin" << tools.cudaHome + "/bin/x64";
    }
    if (proposal.machine.os == Os::Windows)
        useToolset(tools, env, work, task);
    else
        useGcc(tools, env, transaction);
    tools.path = filtered(tools.path, [](const QString& folder) { return QFileInfo(folder).isDir(); });
    EnvironmentSettings settings = env.settings();
    settings.toolchain = tools;
    writeSettings(env, settings, transaction);
    work.report.plan.toolchain->tools = tools;
}

} // namespace ts
