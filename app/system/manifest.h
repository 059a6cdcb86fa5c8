#pragma once
// NVIDIA's redistributable archives, which need no account and no installer.

#include "catalog/catalog.h"
#include "model/lock.h"
#include "model/request.h"
#include "model/task.h"

namespace ts::sys {

struct Manifest {
    Version version;
    QString file; ///< on this machine
    QJsonObject components;
    QList<QUrl> folders; ///< that hold it and its archives

    /// Nothing when the component has no archive for this system and CUDA.
    std::optional<LockedFile> archive(const QString& component, Os os, const Version& cuda) const;
};

struct ManifestQuery {
    QString product;                          ///< "cuda" or "cudnn"
    QList<Version> candidates;                ///< best first
    std::function<bool(const Version&)> fits; ///< for others that a mirror or a bundle has
    std::function<bool(const Manifest&)> serves;
};
/// Throws Error when there is none.
Manifest findManifest(const ManifestQuery& query, const Catalog& catalog, const Request& request, const Task& task);

} // namespace ts::sys
