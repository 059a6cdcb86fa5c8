#pragma once

#include "options/options.h"

namespace ts {

QList<Option> nvidiaOptions();
/// Throws a usage Error.
NvidiaRequest nvidiaRequest(const Arguments& arguments);

} // namespace ts
