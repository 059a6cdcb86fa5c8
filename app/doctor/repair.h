#pragma once

#include "doctor/examine.h"
#include "steps/proposal.h"

namespace ts::doctor {

/// All that a repair will do, to be shown before it is done.
struct Repair {
    struct Install {
        Proposal proposal;
        QStringList steps;
    };
    QList<Remedy> remedies; ///< those that need no install
    QList<Install> installs;
    QList<Text> changes;
    QList<Error> obstacles; ///< why some faults cannot be repaired after all

    bool isEmpty() const { return remedies.isEmpty() && installs.isEmpty(); }
};

/// Changes nothing. Of `sources`, only where packages come from is used.
Repair planRepair(const Diagnosis& diagnosis, const std::shared_ptr<const Catalog>& catalog, const Request& sources,
                  const Task& task);

/// Carries it out through the journal, so that undo takes it back. The caller holds home::lock(), and examines again
/// afterwards. Gives whether a restart is needed. Throws Error or Cancelled.
bool runRepair(const Repair& repair, const Task& task);

/// The faults that a repair set out to cure and that are gone.
Faults cured(const Diagnosis& before, const Diagnosis& after);

} // namespace ts::doctor
