#pragma once

#include "fetch/race.h"
#include "model/wheel.h"

namespace ts {

/// The wheels on a PEP 503 page, its JSON form (PEP 691) or a flat listing, without yanked ones.
/// Each has one link, which is `link` with its address filled in.
QList<Wheel> parseIndexPage(const Page& page, const Link& link);
/// Why a page cannot serve as an index page: it is a network's login page, or it has too many links.
std::optional<Error> checkIndexPage(const Page& page);

} // namespace ts
