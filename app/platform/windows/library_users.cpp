#include "platform/platform.h"

#include "platform/windows/win32.h"

#include <QDir>

#include <tlhelp32.h>

#include <array>

namespace ts::platform {
namespace {

/// A program that was started by a short name, such as PROGRA~1, loads its libraries by it too.
QString longPath(const wchar_t* path) {
    std::array<wchar_t, 1024> full{};
    const DWORD length = GetLongPathNameW(path, full.data(), full.size());
    return QDir::fromNativeSeparators(QString::fromWCharArray(length > 0 && length < full.size() ? full.data() : path));
}

bool hasLoaded(DWORD process, const QStringList& folders) {
    HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, process);
    if (modules == INVALID_HANDLE_VALUE)
        return false;
    bool found = false;
    MODULEENTRY32W entry{.dwSize = sizeof(MODULEENTRY32W)};
    for (BOOL more = Module32FirstW(modules, &entry); more != FALSE && !found; more = Module32NextW(modules, &entry)) {
        const QString loaded = QDir::fromNativeSeparators(QString::fromWCharArray(entry.szExePath));
        if (!loaded.contains("/site-", Qt::CaseInsensitive))
            continue;
        const QString path = QFileInfo(longPath(entry.szExePath)).canonicalFilePath();
        found = std::ranges::any_of(
            folders, [&](const QString& folder) { return path.startsWith(folder + '/', Qt::CaseInsensitive); });
    }
    CloseHandle(modules);
    return found;
}

/// Windows does not show us into elevated programs or other users', but lets nobody write to what they have loaded.
QString busyModule(const QStringList& folders) {
    for (const QString& folder : folders) {
        for (const QFileInfo& module : QDir(folder).entryInfoList({"*.pyd"}, QDir::Files)) {
            HANDLE file =
                CreateFileW(wide(QDir::toNativeSeparators(module.filePath())), GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
            if (file != INVALID_HANDLE_VALUE)
                CloseHandle(file);
            else if (GetLastError() == ERROR_SHARING_VIOLATION)
                return module.fileName();
        }
    }
    return {};
}

bool wasStartedFrom(DWORD id, const QString& folder) {
    HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id);
    if (process == nullptr)
        return false;
    std::array<wchar_t, 1024> path{};
    DWORD size = path.size();
    const bool isKnown = QueryFullProcessImageNameW(process, 0, path.data(), &size) != 0;
    CloseHandle(process);
    return isKnown &&
           QFileInfo(longPath(path.data())).canonicalFilePath().startsWith(folder + '/', Qt::CaseInsensitive);
}

QStringList programsWhere(const std::function<bool(DWORD)>& holds) {
    QStringList users;
    if (HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0); processes != INVALID_HANDLE_VALUE) {
        PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
        for (BOOL more = Process32FirstW(processes, &entry); more != FALSE; more = Process32NextW(processes, &entry)) {
            if (entry.th32ProcessID != 0 && holds(entry.th32ProcessID))
                users << QString::fromWCharArray(entry.szExeFile) + " (" + QString::number(entry.th32ProcessID) + ')';
        }
        CloseHandle(processes);
    }
    return users;
}

} // namespace

QStringList programsRunningFrom(const QString& env) {
    const QString real = QFileInfo(env).canonicalFilePath();
    const QStringList users = programsWhere([&](DWORD id) { return wasStartedFrom(id, real); });
    return users.isEmpty() ? libraryUsers({real, real + "/Lib/site-packages/torch"}) : users;
}

QStringList libraryUsers(const QStringList& folders) {
    QStringList users = programsWhere([&](DWORD id) { return hasLoaded(id, folders); });
    if (const QString module = users.isEmpty() ? busyModule(folders) : QString(); !module.isEmpty())
        users << "python (" + module + ')';
    return users;
}

} // namespace ts::platform
