// Using an environment: the variables that activation sets, and the programs that start with them.
#pragma once

#include "journal/transaction.h"
#include "model/environment.h"

namespace ts {

using Variables = QMap<QString, QString>;

/// What the environment's settings put into an activated shell. They yield to the user's own.
Variables settingVariables(const QString& env, const EnvironmentSettings& settings);
/// The folders that activation puts first on PATH, as PATH spells them.
QString activatedPath(const QString& env);
/// VIRTUAL_ENV or CONDA_PREFIX; empty for a portable Python.
QString prefixVariable(const QString& env);

/// The toolchain's folders as the start of PATH, with a separator at its end; empty when it has none.
QString toolchainPath(const Toolchain& tools);

// These throw Error.
/// How activation changes this program's variables, as `Command::environment` takes it.
Variables activationChanges(const QString& env);
bool hasJupyter(const QString& env);
/// Runs the command as an activated shell would, and gives its exit code.
int runActivated(const QString& env, QStringList command);
void openActivatedTerminal(const QString& env);
/// Starts JupyterLab, or else Notebook, in a terminal, on the project's folder or the user's home.
void openJupyter(const QString& env);

// ---- activation_scripts.cpp
/// Has the environment's own activation set its variables, and deactivation take that back.
void writeActivation(const Environment& env, const EnvironmentSettings& settings, Transaction& transaction);
/// The files from which conda takes them.
QStringList condaActivationFiles(const QString& env);
/// Marks a variable as set by an activation of ours.
inline QString ownershipMark(const QString& name) {
    return "_TORCHSETUP_" + name;
}
inline QStringList settingVariableNames() {
    return {"UV_CONSTRAINT", "UV_INDEX_URL", "PIP_CONSTRAINT", "HF_ENDPOINT", "TORCH_CUDA_ARCH_LIST"};
}
/// Holds "x" and then the user's own value of a variable that a toolchain has replaced.
inline QString replacementMark(const QString& name) {
    return ownershipMark("WAS_" + name);
}
inline QStringList toolchainVariableNames() {
    if (platform::os() == Os::Linux)
        return {"CUDA_HOME", "CUDA_PATH", "CC", "CXX"};
    return {"CUDA_HOME",
            "CUDA_PATH",
            "INCLUDE",
            "LIB",
            "DISTUTILS_USE_SDK",
            "VSCMD_ARG_TGT_ARCH",
            "VSLANG",
            "NVCC_APPEND_FLAGS",
            "CMAKE_GENERATOR",
            "TMP",
            "TEMP",
            "TORCH_EXTENSIONS_DIR"};
}

} // namespace ts
