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

    QStringList extras;
    QString address; ///< of source code or a wheel, as pip would take it. `credentials` keeps its password.
    QString folder;  ///< that of its file, against which a relative address is read
    bool isEditable = false;
    bool isConda = false;
    QString condaBuild;
    QStringList hashes;        ///< one of these SHA-256 hashes must be its file's
    QStringList hashedFiles;   ///< the names that go with them, where a lock file tells
    bool isFromUser = false;   ///< given with --with
    bool isSecondHand = false; ///< a built package asks for it, and the project's own lines come first
};

struct RequirementFile {
    QList<Requirement> requirements;
    QString indexVariant; ///< told by the address of an index, from which nothing is fetched
    QStringList indexes;
    QStringList findLinks;
    QStringList included; ///< the files that were read, the first one too
};

/// Reads a file, and those that it includes, as pip or conda would. Throws a usage Error.
RequirementFile readRequirementFile(const QString& path);
/// Reads one requirement, in any form that such a file takes.
Requirement parseRequirement(const QString& text, const Text& place, const QString& folder = {});
/// "cu118" from ".../whl/cu118". Of several it is the highest, which pip too prefers.
QString variantInPath(const QString& path, QString variant = {});
Text placeOf(const QString& path, qint64 line);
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
