#pragma once

#include "model/machine.h"
#include "model/verification.h"
#include "support/process.h"

namespace ts {

struct Expectation {
    Machine machine;
    QList<Device> gpus;       ///< these must compute
    QList<Device> passedOver; ///< these are known not to
    Text whyCpu;
    Text driverAdvice; ///< set when the driver is known to be missing or wrong
};

/// Judges and words what the verification script printed.
Verification interpret(const Check& files, const Outcome& outcome, const Expectation& expectation);

} // namespace ts
