#pragma once

#include "model/text.h"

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

} // namespace ts
