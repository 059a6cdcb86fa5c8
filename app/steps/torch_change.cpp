#include "steps/torch_change.h"

#include "steps/environment.h"

namespace ts {

Installed recordToChange(const Run& run) {
    const auto& existing = run.proposal.existing;
    Installed record = environment::readRecord(run.env()).value_or(Installed{.adopted = true});
    if (record.adopted)
        record.python = existing ? existing->python : Version();
    if (record.python.isNull() || !run.proposal.plan.basePython)
        throw Error::usage("no-environment",
                           Text::tr("There is no Python environment in %1.").arg(nativePath(run.env())),
                           Text::tr("Run the python step first."));
    return record;
}

std::unique_ptr<platform::FileLock> beginChange(Run& run, Installed& record) {
    const qsizetype now = run.journal->position();
    // A killed run's journal goes on in this one, and its half-made change is nothing to go back to.
    if (record.restorePoint >= 0)
        record.restorePoint = std::min(record.restorePoint, now);
    else if (record.adopted || !record.torch.isNull())
        record.restorePoint = now;
    auto lock = environment::lock(run.env(), *run.journal);
    if (record.restorePoint >= 0)
        run.restorePoint = record.restorePoint;
    return lock;
}

void endChange(const Run& run, Installed record) {
    const Plan& plan = run.proposal.plan;
    record.torch = plan.build.torch;
    record.backend = plan.build.backend;
    record.torchvision = plan.torchvision;
    record.torchaudio = environment::packages(run.env()).contains("torchaudio") ? plan.torchaudio : Version();
    record.pins = plan.pins;
    record.restorePoint = -1;
    record.leftOut.clear();
    for (const Device& gpu : plan.leftOut)
        record.leftOut << gpu.capability.str();
    environment::writeRecord(run.env(), record, *run.journal);
}

} // namespace ts
