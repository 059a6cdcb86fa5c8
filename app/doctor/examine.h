#pragma once

#include "catalog/catalog.h"
#include "doctor/fault.h"
#include "env/discover.h"
#include "model/verification.h"
#include "probe/environment.h"

namespace ts::doctor {

struct Query {
    QString text;        ///< pasted or saved output; may be empty
    QString env;         ///< one environment; empty for all that can be found
    bool machine = true; ///< false judges the text alone
    QStringList known;   ///< environments that a search might miss
    QString workFolder;  ///< where the user's scripts are
};

struct Examined {
    enum class Verdict { Gpu, Cpu, Problems, NoTorch, Unusable };
    Environment env;
    Verdict verdict = Verdict::NoTorch;

    Text verdictText() const;
};

struct Diagnosis {
    Faults faults; ///< most likely first
    Faults risks;  ///< not at fault now
    QList<Examined> environments;
    QStringList strangers; ///< environments that were found, and not run
    std::optional<Machine> machine;
    Text summary;

    bool canRepair() const { return std::ranges::any_of(faults, &Fault::isAutomatic); }
    QJsonObject toJson() const;
};

/// Changes nothing. Throws a usage Error when `request.env` holds no environment.
Diagnosis examine(const Query& query, const Catalog& catalog, const Task& task);

/// Why a verification of ours has failed.
Faults diagnoseVerification(const Verification& verification, const Catalog& catalog, const Task& task);

/// Puts what the text says together with what the machine shows: causes that both name come first, and a guess
/// goes when the machine shows one of its rivals or rules it out. Risks that the text names become faults.
Faults settle(const Faults& fromText, const Faults& fromMachine, Faults& risks, const QStringList& ruledOut);

} // namespace ts::doctor
