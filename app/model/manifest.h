#pragma once
// What an offline bundle says of itself.

#include "model/nvidia.h"
#include "model/project.h"

namespace ts {

struct BundleFile {
    QString path; ///< below the bundle's folder
    /// "wheel", "python", "python-installer", "runtime", "program", "script", or one of GatheredFile's.
    QString role;
    qint64 size = 0;
    QString sha256;

    QString name() const { return path.section('/', -1); }
};

/// One machine that a bundle was made for, and what that machine gets.
struct BundleTarget {
    QString name;
    Machine machine;
    Build build;
    Version python;
    bool pinned = false; ///< the build was asked for, and is not the planner's own choice
    QList<Version> archs;
    Version leastDriver;
    Version vcRuntime;
    NvidiaRequest nvidia; ///< of these, the profile, the route, the components and the layout are stored
    Version cuda;         ///< the Toolkit's
    QStringList toolkitArguments;
    QList<BundleFile> files;
    std::optional<ProjectPlan> project;

    std::optional<BundleFile> file(const QString& role) const;
    /// With links into the bundle at `folder`.
    QList<Wheel> wheels(const QString& folder) const;
};

struct Manifest {
    static constexpr const char* fileName = "manifest.json";

    bool complete = true; ///< false while the bundle is being written
    QList<BundleFile> files;
    QList<BundleTarget> targets;

    /// Those that belong to no target: the programs and scripts.
    QList<BundleFile> commonFiles() const;
    QJsonObject toJson() const;
    /// Whether the JSON is a bundle's manifest at all.
    static bool isOne(const QJsonObject& json);
    /// Throws a usage Error. `shown` names the file in it.
    static Manifest fromJson(const QJsonObject& json, const QString& shown);
};

} // namespace ts
