#pragma once

#include "catalog/catalog.h"
#include "platform/platform.h"

#include <chrono>

namespace ts {

enum class ProbeDepth { Everything, NoPythons };

/// Describes this machine. It changes nothing.
Machine probeMachine(const Catalog& catalog, const Task& task, ProbeDepth depth = ProbeDepth::Everything);
/// Notes a virtual GPU, and what WSL cannot tell, once the cards are known.
void describeGuest(Machine& machine, const QList<platform::PciDevice>& pci, const Catalog& catalog);
/// The volume that holds a path, which need not exist yet.
Disk diskOf(const QString& path);

// ---- gpus.cpp
/// What one way of asking the driver found.
struct DriverAnswer {
    Driver driver;
    QList<Device> gpus;
};

DriverAnswer askNvml(const Task& task, std::chrono::milliseconds timeout);
DriverAnswer askNvidiaSmi(const Task& task, std::chrono::milliseconds timeout);

/// Reads `nvidia-smi --query-gpu=… --format=csv`, by its header.
DriverAnswer parseSmiQuery(const QString& csv);
/// Reads the versions from plain `nvidia-smi` or `nvidia-smi --version`, in the forms before and from R610.
Driver parseSmiHeader(const QString& text);

/// Joins the driver's answer with the PCI list, which also shows cards that no driver serves, and those that are
/// switched off.
void describeGpus(Machine& machine, const DriverAnswer& answer, std::optional<QList<platform::PciDevice>> pci,
                  bool isLaptop = false);
/// NVML, then nvidia-smi, then the PCI list.
void probeGpus(Machine& machine, const Task& task, std::chrono::milliseconds timeout = std::chrono::seconds(10));

// ---- pythons.cpp
enum class UserSite { Ignored, Included };

/// Runs the interpreter to learn what it is.
Python inspectPython(const QString& path, const Task& task, UserSite userSite = UserSite::Ignored);
/// The system's interpreters and those that TorchSetup has downloaded, each once.
QList<Python> findPythons(const Task& task);

// ---- compilers.cpp
/// On Linux in PATH's order, and on Windows newest first.
QList<HostCompiler> findCompilers(const Task& task);

// ---- toolkits.cpp
/// Fills the CUDA Toolkits, the copies of cuDNN, and the variables and PATH entries that point at them.
void probeToolkits(Machine& machine);

/// The folders that hold our own Toolkits under cuda/ and our own cuDNN under cudnn/.
QStringList ownToolkitHomes();
/// The one that stands in for a home folder whose path the CUDA compilers cannot read. It need not exist, and is empty
/// where the home folder will do.
QString asciiToolkitHome();

/// Each is null where the files do not tell.
Version toolkitVersion(const QString& root);
Version cudnnVersion(const QString& includeFolder);
Version cudnnVersionInHeader(const QString& header);

// ---- driver_query.cpp
inline constexpr const char* driverQueryFlag = "--query-driver";
inline constexpr const char* deviceTestFlag = "--test-devices";

/// A broken driver can hang or crash whoever loads it, so the probe starts this program again with
/// one of these flags. Every main() calls this first; in that child it asks the driver and gives an exit code.
std::optional<int> runDriverQueryIfAsked(int argc, char** argv);

} // namespace ts
