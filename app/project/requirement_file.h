#pragma once

#include "model/machine.h"

#include <QVariantMap>

namespace ts {

/// One line of a requirements.txt or an environment.yml.
struct Requirement {
    Text place;                ///< its file and line
    bool isConstraint = false; ///< it limits a package's version, and does not ask for the package
    QString name;              ///< normalised; empty when the line does not tell it
    QString specifier;
    QString marker;
    QString variant;  ///< told by a conda build, or by the folder of a wheel
    QString location; ///< a repository, folder or archive to build from, with no password
};

struct RequirementFile {
    QList<Requirement> requirements;
    QString indexVariant; ///< told by the address of an index, from which nothing is fetched
};

/// Reads a file, and those that it includes, as pip or conda would. Throws a usage Error.
RequirementFile readRequirementFile(const QString& path);
[[noreturn]] void refuseRequirements(const Text& message, const Text& advice = Text::tr("Correct that line."));

// ---- marker.cpp
/// The values of PEP 508's variables, but for those that name the kernel's version.
QVariantMap markerEnvironment(Os os, const Version& python);
/// In this order, "and" is the minimum and "or" the maximum.
enum class Truth { False, Unknown, True };

/// Evaluates a PEP 508 marker for CPython on x86-64. A Python without a patch number counts as the newest of its
/// series. The answer is `Unknown` when the marker is malformed, or depends on the kernel's version.
Truth evaluateMarker(const QString& marker, Os os, const Version& python);

} // namespace ts
