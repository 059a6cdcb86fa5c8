// The ratios are of real wheels, by their zip directories. docs/design/downloads.md has the method.
#include "engine/disk_estimate.h"

#include "fetch/cache.h"
#include "fetch/fetch.h"
#include "fetch/store.h"
#include "support/home.h"
#include "support/share.h"

#include <QFileInfo>

namespace ts::engine {
namespace {

constexpr qint64 usualPureWheel = 500'000;

/// CUDA's libraries are compressed already, so they grow far less than the rest of PyTorch. Windows' wheels also hold
/// static libraries, which grow most.
qint64 unpackedTorch(qint64 bytes, const Plan& plan) {
    constexpr qint64 withoutCuda = 250'000'000;
    if (plan.build.backend.isCpu())
        return bytes * (plan.target.os == Os::Windows ? 46 : 38) / 10;
    return bytes * 17 / 10 + std::min(bytes, withoutCuda) * 3 / 2;
}

qint64 unpackedOthers(qint64 bytes) {
    return bytes * 32 / 10;
}

bool isCached(const LockedFile& file) {
    return QFile::exists(cache::pathFor(file)) || store::has(file);
}

} // namespace

void learnSizes(QList<LockedFile>& wheels, const Task& task) {
    QList<LockedFile*> compiled;
    for (LockedFile& file : wheels) {
        if (!isCached(file) && !file.wheel().platformTags.contains("any"))
            compiled << &file;
    }
    fillSizes(compiled, task);
}

void estimateDisk(Proposal& proposal) {
    Plan& plan = proposal.plan;
    const auto sizeOf = [](const LockedFile& file) {
        return file.size < 0 ? std::max({usualPureWheel, QFileInfo(cache::pathFor(file)).size(),
                                         store::Entry::of(file).wheelBytes})
                             : file.size;
    };
    const auto knownSizeOf = [](const LockedFile& file) { return std::max<qint64>(0, file.size); };
    const bool isHere = !proposal.request.envDir.isEmpty();
    const bool downloads = !proposal.request.offline;
    const QList<LockedFile> others = plan.project && downloads ? plan.project->wheels : QList<LockedFile>();
    const qint64 python = plan.basePython || !downloads ? 0 : proposal.catalog->sizes["python"];
    const qint64 nvidia = plan.nvidia.downloadBytes;
    const qint64 torch = std::max<qint64>(0, plan.downloadBytes - nvidia - python - sumOf(others, knownSizeOf));

    const bool hasTorch =
        !downloads || (isHere && !plan.wheels.isEmpty() && isCached(LockedFile::of(plan.wheels.first())));
    const qint64 cached =
        (hasTorch ? 0 : torch) + python + nvidia +
        sumOf(filtered(others, [&](const LockedFile& file) { return !isHere || !isCached(file); }), sizeOf);
    const bool canShare = isHere && canShareFiles(home::cache(), proposal.request.envDir);
    const bool sharesTorch =
        canShare && torch > 0 && !plan.wheels.isEmpty() && store::has(LockedFile::of(plan.wheels.first()));
    const bool copiesTorch = isHere && !canShare && torch > 0 && !hasTorch && plan.condaPackages.isEmpty();
    const qint64 torchCopies = (sharesTorch ? 0 : 1) + (copiesTorch ? 1 : 0);
    const qint64 unshared =
        sumOf(others, [&](const LockedFile& file) { return canShare && store::has(file) ? 0 : sizeOf(file); });
    plan.diskBytes = cached + torchCopies * unpackedTorch(torch, plan) + unpackedOthers(python + unshared) +
                     sumOf(plan.nvidia.unpackedBytes, std::identity());
    if (sharesTorch)
        plan.summary = plan.summary +
                       Text::tr("This PyTorch is in the cache already, which saves its download and most of its disk.");
    if (copiesTorch)
        plan.inform(Text::tr("The cache cannot share its files with this folder, so PyTorch takes its room in both. On "
                             "one drive they would share them."));
    if (plan.diskBytes == 0)
        return;
    plan.summary = plan.summary + Text::tr("It takes about %1 of disk.").arg(formatBytes(plan.diskBytes));
    if (cached > 0)
        plan.inform(Text::tr("Of the disk that it takes, %1 is downloads, which are not needed afterwards.")
                        .arg(formatBytes(cached)));
}

} // namespace ts::engine
