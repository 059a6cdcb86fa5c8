// The life of an environment after its install. Adding and upgrading are requests, and go through `plan` and `apply`.
#pragma once

#include "env/activation.h"
#include "env/editors.h"
#include "env/export.h"
#include "env/listing.h"
#include "env/removal.h"

namespace ts::engine {

/// What `configure` would do, for the user to confirm: first of the guard, last of the model hub. Throws a usage Error
/// where there is no environment.
QList<Text> describeSettings(const QString& env, const EnvironmentSettings& settings);
/// Writes the settings, and the kernel and the editors' link where they are lacking. Undo takes it back. It is called
/// inside `exclusively`, as `removeEnvironment` is.
void configure(const QString& env, const EnvironmentSettings& settings, const Task& task);
/// The catalog's stand-in for Hugging Face.
QString usualHubMirror(const Catalog& catalog);
/// torch-env in the home folder or, where that is taken, the first of torch-env-2 and so on that is not.
QString freeEnvFolder();

} // namespace ts::engine
