#include "platform/platform.h"

#include "platform/windows/win32.h"

#include <QCoreApplication>

namespace ts::platform {

bool startAfterRestart(const QString& flag) {
    const QString command = '"' + nativePath(QCoreApplication::applicationFilePath()) + "\" " + flag;
    return RegSetKeyValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\RunOnce)", L"TorchSetup",
                           REG_SZ, wide(command),
                           static_cast<DWORD>((command.size() + 1) * sizeof(wchar_t))) == ERROR_SUCCESS;
}

bool hasBattery() {
    constexpr BYTE noBatteryOrUnknown = 128;
    SYSTEM_POWER_STATUS power{};
    return GetSystemPowerStatus(&power) != 0 && (power.BatteryFlag & noBatteryOrUnknown) == 0;
}

} // namespace ts::platform
