#pragma once
// Fetches all that one machine needs, without installing any of it.

#include "model/manifest.h"
#include "resolve/proposal.h"
#include "tools/package_tool.h"

namespace ts::bundle {

struct NamedMachine {
    QString name;
    Machine machine;
};

/// A file that is to go into a bundle. Its `file.path` is only a wish until all are known.
struct Item {
    BundleFile file;
    QString source; ///< where it is now
};

struct Gathered {
    BundleTarget target; ///< without its files
    Plan plan;
    QStringList otherRequirements; ///< of the requirements file, which the bundle leaves out
    QList<Item> items;
};

/// An item for a file on disk, hashed unless its hash is given.
Item itemFor(const QString& source, const QString& path, const QString& role, const QString& sha256, const Task& task);

/// Resolves and fetches a plan for another machine. `host` is a Python that runs on this PC. Throws Error.
Gathered gather(const Proposal& proposal, bool wheelsOnly, const Python& host, const Task& task);
/// Without what is personal, or makes no difference to the files: the same for all PCs of a kind.
Machine essentialsOf(Machine machine);

// ---- source_packages.cpp
/// Builds the project's source packages on this PC, and puts their wheels and what those need into `lock` in place of
/// the archives. Gives the project as the bundle holds it. Throws Error.
ProjectPlan buildForBundle(const Proposal& proposal, Lock& lock, PackageTool& tool, const Version& python,
                           const Task& task);

// ---- output.cpp: writes a bundle, as a folder or as one zip.
bool isZipName(const QString& path);

/// Throws a usage Error unless `out` is new, an empty folder or an earlier bundle, and can be written.
void checkOutput(const QString& out);
/// Replaces an earlier bundle there. Stopped halfway, it is finished by the same call. Throws Error.
void writeOutput(const QString& out, const Manifest& manifest, const QList<Item>& items, const Task& task);

// ---- companions.cpp: what goes into a bundle beside the machines' own files: our programs and the cmd scripts.
enum class Program { None, Console, Wizard };

/// Our programs for that system, as far as they are at hand. `running` says which of them this process is.
QList<Item> programsFor(Os os, Program running, const Task& task);
/// install.cmd, probe.cmd and what they run.
QList<Item> windowsScripts(const Task& task);
/// Writes the hashes into `folder`, as sha256sum and install.cmd read them.
Item checksums(const QList<BundleFile>& files, const QString& folder, const Task& task);

/// Saves probe.cmd alone, for a PC that has no machine file yet, and gives its path. Throws Error.
QString saveProbeScript(const QString& folder);

} // namespace ts::bundle
