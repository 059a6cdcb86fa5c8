// Compilers from conda-forge. Each goes into a folder of its own, which is no environment of the user's.
#include "fetch/fetch.h"
#include "support/files.h"
#include "system/facts.h"
#include "system/parts.h"
#include "tools/conda.h"

#include <QDir>
#include <QDirIterator>

namespace ts::sys {
namespace {

/// `adapt` changes conda's files before they are recorded for undo.
void installCondaTools(const QString& folder, const QStringList& specs, const Proposal& proposal,
                       Transaction& transaction, const Task& task, const std::function<void()>& adapt) {
    Request request = proposal.request;
    request.envDir = folder;
    if (conda::findProgram().isEmpty())
        conda::obtainMicromamba(*proposal.catalog, request, {}, task);
    Lock lock = conda::solve("conda-forge", specs, {}, *proposal.catalog, request, task);
    fetch(lock.files, request, task, nullptr, folder);
    const QString history = folder + "/conda-meta/history";
    conda::install(lock, folder, {}, task, [&](const QStringList& lists, const std::function<void()>& install) {
        transaction.fill(folder, lists + QStringList{history}, [&] {
            if (!QFile::exists(history))
                writeScratchFile(history, {});
            install();
            adapt();
        });
    });
}

} // namespace

void installCondaToolkit(const SystemWork& work, const Task& task) {
    const NvidiaPlan& plan = work.proposal.plan.nvidia;
    const QString& root = plan.cudaRoot;
    const QStringList specs = packagesOfRoute(*work.proposal.catalog, "conda", plan.components)
                              << "cuda-version=" + plan.cuda.series().str();
    installCondaTools(root, specs, work.proposal, *work.transaction, task, [&] {
        // torch looks for these two beside bin. conda's own "include" only repeats a part of the target's.
        if (!QFileInfo(root + "/include").isSymLink())
            discardFolder(root + "/include");
        QFile::link("targets/x86_64-linux/include", root + "/include");
        QFile::link("targets/x86_64-linux/lib", root + "/lib64");
    });
}

} // namespace ts::sys

QString ts::condaGccIn(const QString& env, const Version& version) {
    return toolchainFolder(env) + "/gcc-" + QString::number(version.part(0)) + "/bin/x86_64-conda-linux-gnu-g++";
}

ts::HostCompiler ts::installCondaGcc(const Proposal& proposal, const Version& version, Transaction& transaction,
                                     const Task& task) {
    const QString gxx = condaGccIn(proposal.request.envDir, version);
    const QString folder = gxx.section('/', 0, -3);
    sys::installCondaTools(folder, {"gxx_impl_linux-64=" + version.str()}, proposal, transaction, task, [&] {
        // The specs only add this folder as a run-time path, and split it at its spaces.
        for (QDirIterator specs(folder + "/lib/gcc", {"specs"}, QDir::Files, QDirIterator::Subdirectories);
             specs.hasNext();)
            discardFile(specs.next());
    });
    return {gxx, version, "GCC"};
}
