// Using an environment: the variables that activation sets, and the programs that start with them.
#pragma once

#include "journal/transaction.h"
#include "model/environment.h"

namespace ts {

using Variables = QMap<QString, QString>;

/// What the environment's settings put into an activated shell. The values are addresses that no shell acts on.
Variables settingVariables(const QString& env, const EnvironmentSettings& settings);
/// The folders that activation puts first on PATH, as PATH spells them.
QString activatedPath(const QString& env);
/// VIRTUAL_ENV or CONDA_PREFIX; empty for a portable Python.
QString prefixVariable(const QString& env);

// These throw Error.
bool hasJupyter(const QString& env);
/// Runs the command as an activated shell would, and gives its exit code.
int runActivated(const QString& env, QStringList command);
void openActivatedTerminal(const QString& env);
/// Starts JupyterLab, or else Notebook, in a terminal, on the project's folder or the user's home.
void openJupyter(const QString& env);

// ---- activation_scripts.cpp
/// Has the environment's own activation set these variables where the user has not, and deactivation take them away.
void writeActivation(const Environment& env, const Variables& variables, Transaction& transaction);
/// The file from which conda takes them.
QString condaVariablesFile(const QString& env);
/// Marks a variable as set by an activation of ours.
inline QString ownershipMark(const QString& name) {
    return "_TORCHSETUP_" + name;
}
inline QStringList settingVariableNames() {
    return {"UV_CONSTRAINT", "UV_INDEX_URL", "PIP_CONSTRAINT", "HF_ENDPOINT"};
}

} // namespace ts
