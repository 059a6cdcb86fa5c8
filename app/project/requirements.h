#pragma once

#include "model/machine.h"
#include "model/request.h"

namespace ts {

/// Adds the pins of a requirements.txt or a conda environment.yml to those of `request`, which win. Throws a usage
/// Error. Markers see the `fixed` Python of an existing environment, else the machine's first that suits the request,
/// else the one nearest to `preferred`. The result excludes every Python for which other lines would apply.
Request withRequirements(Request request, const QString& file, const Machine& machine, const Version& preferred,
                         const Version& fixed = {});

/// Sets the release, and the variant if it is named as in "2.7.1+cu118". Throws a usage Error.
void pinTorch(Request& request, const QString& text);
/// Reads what a user typed: "cpu", "cu118", "11.8" or "CUDA 11.8". Throws a usage Error.
Backend parseBackend(const QString& text);

} // namespace ts
