#pragma once

#include "model/machine.h"

namespace ts {

/// In this order, "and" is the minimum and "or" the maximum.
enum class Truth { False, Unknown, True };

/// Evaluates a PEP 508 marker for CPython on x86-64. A Python without a patch number counts as the newest of its
/// series. The answer is `Unknown` when the marker is malformed, or depends on the kernel's version.
Truth evaluateMarker(const QString& marker, Os os, const Version& python);

} // namespace ts
