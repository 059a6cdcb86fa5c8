#pragma once

#include "doctor/examine.h"
#include "journal/transaction.h"
#include "resolve/proposal.h"

namespace ts::doctor {

/// All that a repair will do, to be shown before it is done.
struct Repair {
    QList<Remedy> remedies; ///< those that need no install
    QList<Proposal> installs;
    QList<Text> changes;
    QList<Error> obstacles; ///< why some faults cannot be repaired after all

    bool isEmpty() const { return remedies.isEmpty() && installs.isEmpty(); }
};

/// Turns the findings into requests, and has `planner` plan them. Of `sources`, only where packages come from is used.
Repair planRepair(const Diagnosis& diagnosis, const std::shared_ptr<const Catalog>& catalog, const Request& sources,
                  Planner planner, const Task& task);
void applyRemedies(const QList<Remedy>& remedies, Transaction& transaction, const Task& task);
/// The faults that a repair set out to cure and that are gone.
Faults cured(const Diagnosis& before, const Diagnosis& after);

} // namespace ts::doctor
