// How Jupyter, VS Code and PyCharm find an environment. None of their settings is read or written.
#pragma once

#include "journal/transaction.h"
#include "model/environment.h"

namespace ts {

/// Adds the user's kernel where the environment has ipykernel, and the link by which editors find a venv of ours.
/// What is there already stays as it is, and a folder that cannot be written is only warned of.
void introduceToEditors(const Environment& env, Transaction& transaction, const Task& task);
/// The kernel's name in Jupyter's menus; empty when there is none.
QString kernelTitle(const QString& env);
/// The kernel's file and the link, where they exist.
QStringList editorFiles(const QString& env);

} // namespace ts
