#pragma once

#include "plan/situation.h"

namespace ts {

/// The builds that would do, and on what terms.
struct Selection {
    enum class Mode { Cpu, KeepDriver, NewDriver };
    Mode mode = Mode::Cpu;
    QList<const Assessment*> ranked; ///< best first, whether or not an index has them

    CardSet served(const Assessment& assessment) const;
};

/// Whether the build is one that the user's pins allow.
bool matchesPins(const CatalogBuild& build, const Request& request, bool exactCompanions);
/// Ranks these builds for the machine. `wantsCpu` ignores the cards.
Selection select(const Situation& situation, const QList<const Assessment*>& builds, bool wantsCpu,
                 bool wantsNewDriver);
/// The same for all builds, as if nothing were pinned.
Selection selectUnpinned(const Situation& situation, bool wantsNewDriver);
/// Whether some build could use one of the cards, with the right driver.
bool hasUsableCard(const Situation& situation);

} // namespace ts
