#pragma once

#include "catalog/catalog.h"

namespace ts {

/// The card with its name and capability filled in from whichever of name and PCI id it has. A card that is
/// newer than the catalog keeps a null capability. Throws a usage Error for an unknown or ambiguous name.
Device identify(Device gpu, const Version& driver, const Catalog& catalog);

} // namespace ts
