#pragma once

#include "platform/platform.h"

#include <chrono>

namespace ts {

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

/// Joins the driver's answer with the PCI list, which also shows cards that no driver serves.
void describeGpus(Machine& machine, const DriverAnswer& answer, const std::optional<QList<platform::PciDevice>>& pci);
/// NVML, then nvidia-smi, then the PCI list.
void probeGpus(Machine& machine, const Task& task, std::chrono::milliseconds timeout = std::chrono::seconds(10));

} // namespace ts
