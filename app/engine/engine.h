// The one way from a Request to a changed machine: plan, resolve, fetch, apply, verify. The console and the wizard
// change nothing but through these functions. All of them throw Error, and the long ones Cancelled.
#pragma once

#include "bundle/make.h"
#include "doctor/repair.h"
#include "fetch/cache.h"
#include "fetch/store.h"
#include "model/report.h"

namespace ts::engine {

/// Changes nothing. An empty `request.envDir` means a new environment, perhaps on another machine.
Proposal plan(std::shared_ptr<const Catalog> catalog, const Machine& machine, const Request& request, Reach reach,
              const Task& task);
/// Throws if the folder, the disk space or the sources rule the proposal out. Changes nothing.
void checkFeasible(const Proposal& proposal);
/// The folder's part of that, which needs no plan.
void checkFolder(const Request& request);
doctor::Repair planRepair(const doctor::Diagnosis& diagnosis, const std::shared_ptr<const Catalog>& catalog,
                          const Request& sources, const Task& task);
/// With `compiles`, a C++ and a CUDA extension are built too.
Verification verify(const QString& env, const Catalog& catalog, const Task& task, bool compiles = false);

/// Runs `work` as one logged run, while no other copy with this home folder can start one. The three functions below
/// are called inside it.
void exclusively(const std::function<void()>& work);

/// Gets a new proposal when a later stage contradicts the confirmed one. It returns to accept it, or throws.
using Confirm = std::function<void(const Proposal&)>;
/// Carries out a confirmed proposal. An error or a cancel takes the open changes back. A failed verification is
/// returned, not thrown. `planAgain` is for a proposal whose sources may have changed since it was made.
Report apply(const Proposal& proposal, const Confirm& confirm, const Task& task, bool planAgain = false);
/// One undo takes back all of it. Gives whether a restart is needed.
bool repair(const doctor::Repair& repair, const Confirm& confirm, const Task& task);
bundle::Made makeBundle(const std::shared_ptr<const Catalog>& catalog, const bundle::Order& order, const Task& task);

// Undo, and the cache. Those that change anything take the home folder's lock themselves.
using journal::clearBackups;
using journal::hasHistory;
using journal::LastRun;
constexpr auto clearCache = cache::clear;
constexpr auto pruneCache = store::prune;
constexpr auto moveCache = cache::moveTo;

struct Storage {
    QString cacheFolder;
    qint64 cacheBytes = 0;
    qint64 backupBytes = 0;
    store::Usage store; ///< a part of the cache

    Text summary() const;
};
Storage storage();

} // namespace ts::engine
