#pragma once

#include "model/machine.h"
#include "model/request.h"

namespace ts {

/// Reads the pins of a requirements.txt or a conda environment.yml for that machine and Python.
/// What `request` already pins stays. Throws a usage Error.
Request withRequirements(Request request, const QString& file, const Machine& machine, const Version& python);

/// Sets the release, and the variant if it is named as in "2.7.1+cu118". Throws a usage Error.
void pinTorch(Request& request, const QString& text);
/// Reads what a user typed: "cpu", "cu118", "11.8" or "CUDA 11.8". Throws a usage Error.
Backend parseBackend(const QString& text);

} // namespace ts
