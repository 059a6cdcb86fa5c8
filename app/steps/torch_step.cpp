// Resolves, fetches, and then installs offline from exact files.
#include "steps/conda/conda.h"
#include "steps/existing.h"
#include "steps/refit_files.h"
#include "steps/tools.h"
#include "steps/torch_change.h"
#include "steps/wheel_install.h"
#include "steps/wheel_stock.h"

namespace ts {
namespace {

/// Takes the packages that change out of the lock, and puts the wheels in, as yet unchecked.
void relock(Installed& record, const InstallRequest& install) {
    QStringList changing = install.remove;
    for (const Wheel& wheel : install.wheels)
        changing << wheel.name.package;
    record.lock.removeIf([&](const LockedWheel& old) {
        return changing.contains(WheelName::parse(old.fileName).value_or(WheelName()).package);
    });
    for (const Wheel& wheel : install.wheels)
        record.lock << LockedWheel{wheel.name.fileName, {}};
}

void vouchFor(Installed& record, const InstallRequest& install) {
    const auto present = environment::packages(install.env);
    record.lock.removeIf([](const LockedWheel& wheel) { return wheel.sha256.isEmpty() && wheel.libraryBytes == 0; });
    for (const Wheel& wheel : install.wheels) {
        const environment::Survey found = environment::survey(present.value(wheel.name.package));
        record.lock << LockedWheel{wheel.name.fileName, wheel.sha256, found.libraryBytes, found.missing};
    }
}

/// Fills in the wheels to install and the packages to remove.
void chooseFiles(InstallRequest& install, const Proposal& proposal, WheelStock& stock, const Task& task) {
    ResolveRequest job{proposal, install.python, install.uv,
                       install.isBlank ? proposal.plan.wheels : wheelsToPutIn(proposal)};
    job.metadata = stock.readMetadata(job.wheels);
    if (install.isBlank) {
        withPipInReserve(job.uv, [&] { install.wheels = resolve(job, task); });
    } else {
        const Refit refit = planRefit(proposal, job.wheels, job.metadata, install.python, task);
        withPipInReserve(job.uv, [&] {
            const RefitFiles files = resolveRefit(refit, job, task);
            install.wheels = files.wheels;
            install.remove = files.remove;
        });
    }
    install.uv = job.uv;
}

class TorchStep : public Step {
public:
    QString id() const override { return "torch"; }
    bool check(const Run& run, const Task& /*task*/) const override { return run.proposal.plan.installed; }

    void apply(Run& run, const Task& task) const override {
        const Proposal& proposal = run.proposal;
        if (!proposal.request.condaChannel.isEmpty())
            conda::confirmPlan(run.proposal, task);
        if (!proposal.plan.condaPackages.isEmpty())
            return conda::installTorch(run, task);
        Installed record = recordToChange(run);
        const Sources& sources = *proposal.sources;
        const Python python = proposal.plan.basePython.value_or(Python());
        InstallRequest install{run.env(), python, obtainUv(python, sources, task, proposal.request.offline), sources};
        install.isBlank = !record.adopted && record.lock.isEmpty() && environment::packages(run.env()).isEmpty();

        WheelStock stock(sources, task);
        chooseFiles(install, proposal, stock, task);
        stock.fetch(install.wheels, install.env);

        const auto lock = beginChange(run, record);
        install.beforeChange = [&] {
            // A program may have started while the files came.
            if (const auto busy = whyBusy(run.env(), proposal.announced))
                throw Error(*busy);
            // Until the install has ended, the record claims no build, and vouches for none of the files that change.
            record.torch = {};
            relock(record, install);
            environment::writeRecord(run.env(), record, *run.journal);
        };
        openPathFile(run.env(), *run.journal);
        withPipInReserve(install.uv, [&] { installWheels(install, *run.journal, task); });
        vouchFor(record, install);
        if (std::ranges::any_of(install.wheels, [](const Wheel& wheel) { return wheel.name.package == "torch"; }))
            record.condaChannel.clear();
        endChange(run, record);
    }
};

} // namespace

std::unique_ptr<Step> torchStep() {
    return std::make_unique<TorchStep>();
}

} // namespace ts
