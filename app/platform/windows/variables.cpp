#include "platform/variables.h"

#include "platform/windows/win32.h"

#include <QScopeGuard>

namespace ts::platform {
namespace {

/// Null when it cannot be opened so.
HKEY openScope(StoredVariable::Scope scope, REGSAM access) {
    const bool user = scope == StoredVariable::Scope::User;
    HKEY key = nullptr;
    const LSTATUS status =
        RegCreateKeyExW(user ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE,
                        user ? L"Environment" : LR"(System\CurrentControlSet\Control\Session Manager\Environment)", 0,
                        nullptr, 0, access, nullptr, &key, nullptr);
    return status == ERROR_SUCCESS ? key : nullptr;
}

} // namespace

QMap<QString, StoredVariable> storedVariables(StoredVariable::Scope scope) {
    HKEY key = openScope(scope, KEY_READ);
    const auto close = qScopeGuard([key] { RegCloseKey(key); });
    DWORD count = 0;
    DWORD longestName = 0;
    DWORD largestValue = 0;
    RegQueryInfoKeyW(key, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &count, &longestName, &largestValue,
                     nullptr, nullptr);
    QMap<QString, StoredVariable> found;
    for (DWORD i = 0; i < count; ++i) {
        std::vector<wchar_t> name(longestName + 1);
        std::vector<wchar_t> value(largestValue / sizeof(wchar_t) + 2);
        DWORD nameLength = longestName + 1;
        DWORD size = largestValue + sizeof(wchar_t);
        DWORD type = 0;
        if (RegEnumValueW(key, i, name.data(), &nameLength, nullptr, &type, reinterpret_cast<BYTE*>(value.data()),
                          &size) == ERROR_SUCCESS &&
            (type == REG_SZ || type == REG_EXPAND_SZ))
            found[QString::fromWCharArray(name.data())] = {QString::fromWCharArray(value.data()),
                                                           type == REG_EXPAND_SZ};
    }
    return found;
}

bool storeVariable(StoredVariable::Scope scope, const QString& name, const std::optional<StoredVariable>& value) {
    HKEY key = openScope(scope, KEY_SET_VALUE);
    const auto close = qScopeGuard([key] { RegCloseKey(key); });
    const LSTATUS status = value ? RegSetValueExW(key, wide(name), 0, value->expandable ? REG_EXPAND_SZ : REG_SZ,
                                                  reinterpret_cast<const BYTE*>(wide(value->value)),
                                                  static_cast<DWORD>((value->value.size() + 1) * sizeof(wchar_t)))
                                 : RegDeleteValueW(key, wide(name));
    return status == ERROR_SUCCESS || (!value && status == ERROR_FILE_NOT_FOUND);
}

void announceVariables() {
    constexpr UINT patienceMs = 1000;                        // for each window that does not answer
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, // NOLINT(performance-no-int-to-ptr)
                        reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG, patienceMs, nullptr);
}

bool isAdministrator() {
    HKEY key = openScope(StoredVariable::Scope::Machine, KEY_SET_VALUE);
    RegCloseKey(key);
    return key != nullptr;
}

} // namespace ts::platform
