#include "probe/probe.h"

#include "support/files.h"
#include "support/home.h"

#include <QStorageInfo>

#include <future>

namespace ts {

Disk diskOf(const QString& path) {
    const QStorageInfo volume(existingAncestor(path));
    return {volume.rootPath(), volume.isValid() ? volume.bytesAvailable() : -1};
}

Machine probeMachine(const Catalog& catalog, const Task& task, ProbeDepth depth) {
    auto pythons = std::async(std::launch::async,
                              [&] { return depth == ProbeDepth::Everything ? findPythons(task) : QList<Python>(); });
    Machine machine{.os = platform::os(), .architecture = QSysInfo::currentCpuArchitecture()};
    platform::describeSystem(machine);
    probeGpus(machine, task);
    for (Device& gpu : machine.gpus) {
        if (!gpu.pciId.isEmpty())
            gpu = identify(gpu, machine.driver.version, catalog);
    }
    probeToolkits(machine);
    for (const QString& path : {platform::defaultEnvFolder(), home::cache()}) {
        if (const Disk disk = diskOf(path); !containsBy(machine.disks, disk.root, &Disk::root))
            machine.disks << disk;
    }
    machine.pythons = pythons.get();
    return machine;
}

} // namespace ts
