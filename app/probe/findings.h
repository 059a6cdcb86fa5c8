#pragma once
// The machine in words, for the console and the pages alike.

#include "model/machine.h"

namespace ts {

struct Finding {
    enum class Kind { Found, Absent, Unknown, Problem };
    Kind kind = Kind::Found;
    Text label;
    Text value;
};

QList<Finding> systemFindings(const Machine& machine);
QList<Finding> gpuFindings(const Machine& machine);
/// With the host compilers.
QList<Finding> toolkitFindings(const Machine& machine);
QList<Finding> cudnnFindings(const Machine& machine);
QList<Finding> variableFindings(const Machine& machine);
QList<Finding> pythonFindings(const Machine& machine);

} // namespace ts
