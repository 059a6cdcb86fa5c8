#include "platform/platform.h"
#include "platform/windows/win32.h"

#include <QDateTime>
#include <QFileInfo>
#include <QScopeGuard>

#include <aclapi.h>
#include <winioctl.h>

#include <array>

namespace ts::platform {
namespace {

// mingw-w64 10 lacks these declarations of the Windows SDK.
constexpr DWORD supportsBlockCloning = 0x08000000;
constexpr DWORD duplicateExtents = CTL_CODE(FILE_DEVICE_FILE_SYSTEM, 209, METHOD_BUFFERED, FILE_WRITE_DATA);
constexpr auto dispositionWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(21);
constexpr DWORD deleteAsPosixDoes = 0x1 | 0x2;

struct Extents {
    HANDLE source;
    qint64 sourceOffset;
    qint64 targetOffset;
    qint64 bytes;
};

/// ReFS clones whole clusters, and under 4 GiB at a time. Gives 0 on a volume that cannot clone.
qint64 clonedClusterSize(const QFile& file) {
    DWORD features = 0;
    GetVolumeInformationByHandleW(systemHandle(file), nullptr, 0, nullptr, nullptr, &features, nullptr, 0);
    std::array<wchar_t, MAX_PATH> root{};
    DWORD sectors = 0;
    DWORD sectorSize = 0;
    DWORD unused = 0;
    if ((features & supportsBlockCloning) != 0 &&
        GetVolumePathNameW(wide(nativePath(file.fileName())), root.data(), root.size()) != FALSE)
        GetDiskFreeSpaceW(root.data(), &sectors, &sectorSize, &unused, &unused);
    return qint64(sectors) * sectorSize;
}

HANDLE openName(const QString& path, DWORD access) {
    return CreateFileW(wide(unlimited(path)), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
}

} // namespace

bool cloneFile(const QString& existing, const QString& clone) {
    constexpr qint64 mostAtOnce = 1 << 30;
    QFile source(existing);
    QFile target(clone);
    const qint64 cluster = source.open(QIODevice::ReadOnly) ? clonedClusterSize(source) : 0;
    if (cluster == 0 || !target.open(QIODevice::ReadWrite | QIODevice::NewOnly))
        return false;
    const qint64 end = (source.size() + cluster - 1) / cluster * cluster;
    bool isCloned = target.resize(source.size());
    for (qint64 offset = 0; isCloned && offset < end; offset += mostAtOnce) {
        Extents extents{systemHandle(source), offset, offset, std::min(mostAtOnce, end - offset)};
        DWORD returned = 0;
        isCloned = DeviceIoControl(systemHandle(target), duplicateExtents, &extents, sizeof extents, nullptr, 0,
                                   &returned, nullptr) != FALSE;
    }
    if (!isCloned)
        target.remove();
    return isCloned;
}

bool hardLink(const QString& existing, const QString& link) {
    return CreateHardLinkW(wide(unlimited(link)), wide(unlimited(existing)), nullptr) != 0;
}

FileState stateOf(const QString& path) {
    // NTFS keeps a listing's figures up to date only for the name that a file was changed under, so the file is asked.
    HANDLE file = openName(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE)
        return {};
    const auto close = qScopeGuard([file] { CloseHandle(file); });
    FILE_BASIC_INFO times{};
    LARGE_INTEGER size{};
    if (GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) == FALSE ||
        GetFileSizeEx(file, &size) == FALSE)
        return {};
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

qint64 writtenMs(const QFileInfo& file) {
    return file.lastModified().toMSecsSinceEpoch();
}

bool removeName(const QString& path) {
    HANDLE file = openName(path, DELETE);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const auto close = qScopeGuard([file] { CloseHandle(file); });
    DWORD flags = deleteAsPosixDoes;
    return SetFileInformationByHandle(file, dispositionWithFlags, &flags, sizeof flags) != FALSE;
}

void letAllUsersRead(const QString& folder) {
    QString path = nativePath(folder);
    auto* name = reinterpret_cast<wchar_t*>(path.data());
    std::array<char, SECURITY_MAX_SID_SIZE> users{};
    DWORD size = users.size();
    PACL before = nullptr;
    PACL after = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    const auto release = qScopeGuard([&] {
        LocalFree(after);
        LocalFree(descriptor);
    });
    // A folder with no list of rights is open to all already.
    if (CreateWellKnownSid(WinBuiltinUsersSid, nullptr, users.data(), &size) == FALSE ||
        GetNamedSecurityInfoW(name, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &before, nullptr,
                              &descriptor) != ERROR_SUCCESS ||
        before == nullptr)
        return;
    EXPLICIT_ACCESS_W access{FILE_GENERIC_READ | FILE_EXECUTE, GRANT_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT};
    BuildTrusteeWithSidW(&access.Trustee, users.data());
    // The change is passed down to every file, so it is made only once.
    if (SetEntriesInAclW(1, &access, before, &after) == ERROR_SUCCESS && after->AceCount != before->AceCount)
        SetNamedSecurityInfoW(name, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, after, nullptr);
}

} // namespace ts::platform
