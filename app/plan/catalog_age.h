// Tells the user when the catalog is old enough to lack PyTorch's newer releases.
#pragma once

#include "catalog/catalog.h"
#include "model/plan.h"

namespace ts {

/// Adds a warning, with the way to a newer catalog, unless the catalog is recent.
void warnOfOldCatalog(Plan& plan, const Catalog& catalog, QDate today);

} // namespace ts
