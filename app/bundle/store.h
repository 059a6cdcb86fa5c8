#pragma once
// Reads a bundle: a folder, a zip, or a folder of loose wheels. Nothing in it is ever written.

#include "catalog/catalog.h"
#include "model/manifest.h"
#include "model/task.h"

namespace ts::bundle {

struct Store {
    QString path;                     ///< as the user knows it
    QString folder;                   ///< where its files are, or for a zip where they are unpacked to
    std::optional<Manifest> manifest; ///< absent for loose wheels
    std::optional<QString> zipPrefix; ///< of its entries, when it is a zip
    QString wheel;                    ///< the one loose wheel that was named
};

/// Takes a folder, a zip, a manifest or a wheel. Throws a usage Error.
Store openStore(const QString& path);

/// Hashes the files of this target and those that all share, unpacking them first from a zip. Throws an Error that
/// names each one that is missing or damaged, and gives a warning for each of the other targets' that is.
QList<Text> checkFiles(const Store& store, const BundleTarget& target, const Task& task);

/// Deletes what was unpacked from zips.
void discardUnpacked();

/// The bundle that this program lies in, or the only one beside it; empty when there is none.
QString findBeside(const QString& folder);

// ---- loose.cpp
/// The builds that a folder of wheels offers, each as a target with no Python and with the three packages' files
/// alone. Throws an Error that names a wheel which is not whole.
QList<BundleTarget> looseTargets(const Store& store, const Catalog& catalog, const Machine& machine);

} // namespace ts::bundle
