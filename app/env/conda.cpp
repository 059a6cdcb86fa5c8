#include "tools/conda.h"
#include "env/install.h"
#include "model/json.h"
#include "probe/environment.h"
#include "probe/probe.h"
#include "support/files.h"
#include "tools/python.h"

#include <QDir>
#include <QRegularExpression>

namespace ts {

Python makeCondaEnvironment(const Proposal& proposal, const Lock& lock, Transaction& transaction, const Task& task) {
    const QString& env = proposal.request.envDir;
    // With this file it is an empty environment to install into. "create" would delete the folder, or refuse it.
    if (const QString history = env + "/conda-meta/history"; !QFile::exists(history))
        transaction.writeFile(history, {});
    // conda would add this line itself, and undo would not know of it.
    if (const QString list = QDir::home().filePath(".conda/environments.txt");
        !decodeText(readFile(list)).split('\n').contains(nativePath(env))) {
        transaction.makeFolder(QFileInfo(list).path());
        transaction.appendLine(list, nativePath(env));
    }
    linkCondaPackages(proposal, lock, transaction, task);
    Python python = inspectPython(platform::pythonIn(env), task);
    if (python.problem.isEmpty() || python.problem == "no-venv")
        return python;
    const Text missing = missingCondaPackages(env);
    throw missing.isEmpty() ? unusable(python) : unusable(python, missing);
}

void linkCondaPackages(const Proposal& proposal, const Lock& lock, Transaction& transaction, const Task& task) {
    const Environment env = readEnvironment(proposal.request.envDir);
    QStringList incoming =
        mapped(lock.files, [](const LockedFile& file) { return CondaPackage::parse(file.fileName).wheelName(); });
    if (incoming.removeAll(QString()); incoming.isEmpty())
        return;
    // What the change replaces is taken out first, so that undo can put it back, and no wheel is written over.
    incoming.removeIf([&](const QString& name) { return isFromConda(env.packages.value(name)); });
    setPackagesAside(env.folder, incoming, transaction);
    QStringList files;
    QStringList records;
    for (const CondaPackage& record : condaRecords(env.folder)) {
        if (lock.remove.contains(record.name)) {
            files << filesOf(record);
            records << record.path;
        }
    }
    setFilesAside(env.folder, files, transaction);
    if (lock.condaArguments.isEmpty())
        transaction.setAside(records);
    else
        transaction.preserve(records); // the solver must find the environment as it was in the dry run
    transaction.preserve({env.folder + "/conda-meta/history"});
    conda::install(lock, env.folder, proposal.plan.build, task,
                   std::bind_front(&Transaction::fill, &transaction, env.folder));
}

Text missingCondaPackages(const QString& env) {
    static const QRegularExpression name(R"(^[\w.+-]+)");
    QStringList needed;
    QStringList present;
    for (const CondaPackage& record : condaRecords(env)) {
        present << record.name;
        for (const QString& spec : json::strings(readJson(record.path).value("depends")))
            needed << name.match(spec).captured();
    }
    // Names such as __glibc stand for the system.
    needed.removeIf([&](const QString& one) { return one.startsWith("__") || present.contains(one); });
    needed.removeDuplicates();
    return needed.isEmpty() ? Text() : Text::tr("These conda packages are needed too: %1").arg(needed.join(", "));
}

} // namespace ts
