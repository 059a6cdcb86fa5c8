#include "probe/probe.h"

#include "probe/driver_calls.h"

#include <array>

namespace ts {
namespace {

using driver::call;
using driver::print;

struct NvmlMemory {
    unsigned long long total = 0;
    unsigned long long free = 0;
    unsigned long long used = 0;
};

/// The start that all versions of nvmlPciInfo_t share, and room for the rest.
struct NvmlPci {
    std::array<char, 16> busId{};
    unsigned domain = 0;
    unsigned bus = 0;
    unsigned device = 0;
    unsigned deviceAndVendor = 0;
    std::array<char, 64> rest{};
};

/// For drivers whose NVML does not tell the capability.
QString capabilityFromCuda(const char* busId) {
    constexpr int majorAttribute = 75;
    constexpr int minorAttribute = 76;
    QLibrary cuda(platform::cudaDriverLibrary());
    int device = 0;
    int first = 0;
    int second = 0;
    const bool ok = call(cuda, "cuInit", 0U) == 0 && call(cuda, "cuDeviceGetByPCIBusId", &device, busId) == 0 &&
                    call(cuda, "cuDeviceGetAttribute", &first, majorAttribute, device) == 0 &&
                    call(cuda, "cuDeviceGetAttribute", &second, minorAttribute, device) == 0;
    return ok ? Version(first, second).str() : QString();
}

void printDevice(QLibrary& nvml, unsigned index) {
    void* device = nullptr;
    if (call(nvml, "nvmlDeviceGetHandleByIndex_v2", index, &device) != 0)
        return;
    std::array<char, 97> name{};
    call(nvml, "nvmlDeviceGetName", device, name.data(), 96U);
    NvmlMemory memory;
    call(nvml, "nvmlDeviceGetMemoryInfo", device, &memory);
    NvmlPci pci;
    const bool hasPci = call(nvml, "nvmlDeviceGetPciInfo_v3", device, &pci) == 0 ||
                        call(nvml, "nvmlDeviceGetPciInfo_v2", device, &pci) == 0;
    int first = 0;
    int second = 0;
    const bool hasCapability = call(nvml, "nvmlDeviceGetCudaComputeCapability", device, &first, &second) == 0;
    print({{"gpu", name.data()},
           {"capability", hasCapability ? Version(first, second).str() : capabilityFromCuda(pci.busId.data())},
           {"pciId", hasPci ? QString::number(pci.deviceAndVendor >> 16, 16).rightJustified(4, '0') : QString()},
           {"memory", static_cast<qint64>(memory.total)}});
}

void queryNvml(QLibrary& nvml) {
    const int status = call(nvml, "nvmlInit_v2");
    print({{"status", status}});
    if (status != 0)
        return;
    std::array<char, 81> version{};
    call(nvml, "nvmlSystemGetDriverVersion", version.data(), 80U);
    int cuda = 0;
    call(nvml, "nvmlSystemGetCudaDriverVersion", &cuda);
    print({{"driver", version.data()}, {"cuda", cuda > 0 ? Version(cuda / 1000, cuda % 1000 / 10).str() : QString()}});
    unsigned count = 0;
    call(nvml, "nvmlDeviceGetCount_v2", &count);
    for (unsigned i = 0; i < std::min(count, 64U); ++i)
        printDevice(nvml, i);
    call(nvml, "nvmlShutdown");
}

} // namespace

std::optional<int> runDriverQueryIfAsked(int argc, char** argv) {
    if (argc == 2 && qstrcmp(argv[1], deviceTestFlag) == 0) {
        driver::testDevices();
        return 0;
    }
    if (argc != 2 || qstrcmp(argv[1], driverQueryFlag) != 0)
        return std::nullopt;
    for (const QString& path : platform::nvmlLibraries()) {
        if (QLibrary nvml(path); nvml.load()) {
            queryNvml(nvml);
            break;
        }
    }
    return 0;
}

} // namespace ts
