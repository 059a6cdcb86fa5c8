// Reads what a project says it needs. No code of the project is run, and nothing in it is written.
#pragma once

#include "catalog/catalog.h"
#include "model/project.h"
#include "project/requirement_file.h"

namespace ts {

/// What one dependency file declares.
struct Declaration : RequirementFile {
    QString name;                             ///< of the project's own package
    QString python;                           ///< a specifier
    QMap<QString, QList<Requirement>> extras; ///< by normalised name
    bool isPackage = false;                   ///< the project is installed as a package too
    bool needsTorchToBuild = false;
    bool compiles = false; ///< building it takes a compiler
    bool hasCuda = false;  ///< and nvcc
};

/// All that is asked for, by a project, presets and --with. Each line has a name, and a specifier as pip spells it.
struct Project {
    ProjectPlan plan; ///< the files, the extras, the indexes, and what is left out on every machine
    QList<Requirement> requirements;
    QMap<QString, SourceBuild> sources; ///< how to build the packages whose lines give an address of source code
    VersionSpec python;
    QStringList variants; ///< of torch, that the files name; the surest first
    QStringList indexes;
    QStringList findLinks;
};

/// `defaultIndex` is pip's, which a project may name without adding anything. Throws a usage Error.
Project readProject(const ProjectRequest& request, const Catalog& catalog, Os os, const QString& defaultIndex = {});
/// Whether the environment in a project's folder is a venv on a Python from elsewhere, and so none that the project
/// brought along.
bool borrowsPython(const QString& env);
/// Where the environment goes unless the user names another place.
QString projectEnvFolder(const QString& path);

// ---- discover.cpp
/// The dependency files in a project's folder, the likeliest first.
QStringList dependencyFiles(const QString& folder, Os os);
/// Reads a file of any kind. Throws a usage Error.
Declaration readDeclaration(const QString& path);
/// What the package in this folder declares, in all of pyproject.toml, setup.cfg and setup.py.
Declaration readPackageFolder(const QString& folder);

// Each kind's reader adds to `declaration`, and throws a usage Error.
void readPyproject(const QString& path, Declaration& declaration);
void readPoetry(const QString& path, Declaration& declaration);
void readPylock(const QString& path, Declaration& declaration);
void readSetupCfg(const QString& path, Declaration& declaration);
void readSetupPy(const QString& path, Declaration& declaration);

// ---- conda_names.cpp
/// Turns a line for conda into one for the general index. Where there is no such thing, gives the reason.
std::optional<LeftOut> translateFromConda(Requirement& line, const Catalog& catalog);
/// Whether one of a catalog list's patterns matches the whole name.
bool isListed(const QString& name, const QJsonValue& patterns);

} // namespace ts
