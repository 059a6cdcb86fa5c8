#include "engine/engine.h"

#include "fetch/cache.h"
#include "fetch/fetch.h"
#include "journal/known.h"
#include "support/home.h"
#include "support/log.h"
#include "verify/verify.h"

namespace ts::engine {

doctor::Repair planRepair(const doctor::Diagnosis& diagnosis, const std::shared_ptr<const Catalog>& catalog,
                          const Request& sources, const Task& task) {
    const Planner feasible = [](auto catalog, const Machine& machine, const Request& request, Reach reach,
                                const Task& task) {
        Proposal proposal = plan(std::move(catalog), machine, request, reach, task);
        checkFeasible(proposal);
        return proposal;
    };
    return doctor::planRepair(diagnosis, catalog, sources, feasible, task);
}

Verification verify(const QString& env, const Catalog& catalog, const Task& task, bool compiles) {
    const Environment found = readEnvironment(env);
    Verification verification = ts::verify(found, probeMachine(catalog, task, ProbeDepth::NoPythons), catalog, task);
    if (found.record)
        journal::rememberEnvironment(env, found.isOurs(), verification);
    if (compiles && verification.ok)
        verifyCompiling(verification, found, OnBuildFailure::Fail, task);
    return verification;
}

void exclusively(const std::function<void()>& work) {
    const auto lock = home::lock();
    log::beginRun();
    try {
        work();
    } catch (const Error& error) {
        log::info("Failed (" + error.code + "): " + error.message.english() + ' ' + error.details);
        log::record("error", error.toJson());
        throw;
    }
}

bundle::Made makeBundle(const std::shared_ptr<const Catalog>& catalog, const bundle::Order& order, const Task& task) {
    return bundle::make(catalog, order, plan, task);
}

Text Storage::summary() const {
    return Text::tr("The download cache holds %1, in %2.").arg(formatBytes(cacheBytes), nativePath(cacheFolder)) +
           (store.bytes == 0 ? Text()
                             : Text::tr("Of that, %1 is unpacked packages, which environments on the same drive share.")
                                   .arg(formatBytes(store.bytes))) +
           (store.unusedBytes == 0
                ? Text()
                : Text::tr("Pruning frees the %1 that no environment uses.").arg(formatBytes(store.unusedBytes))) +
           Text::tr("The backups that undo keeps take %1.").arg(formatBytes(backupBytes));
}

Storage storage() {
    return {home::cache(), cache::size(), journal::backupBytes(), store::usage()};
}

} // namespace ts::engine
