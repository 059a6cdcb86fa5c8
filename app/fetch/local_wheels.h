#pragma once
// Wheels that are on disk already: in a user's folder, or in a bundle.

#include "model/request.h"
#include "model/wheel.h"

namespace ts {

/// Also those whose names a browser has changed. Of two copies of one wheel, the larger comes first, since the
/// other is a download that broke off.
QList<Wheel> wheelsIn(const QString& folder);

/// The exact files of each install that the bundle in `request` holds for the pinned build.
QList<QList<Wheel>> bundledInstalls(const Request& request);

} // namespace ts
