#include "platform/platform.h"

#include "platform/windows/win32.h"

namespace ts::platform {

QStringList systemLibraryFolders() {
    return {systemFolder()};
}

const char* libraryPathVariable() {
    return "PATH";
}

void setOwnVariable(const QString& name, const QString& value) {
    _wputenv_s(wide(name), wide(value)); // qputenv would lose what the code page lacks
}

std::optional<qint64> pageFileBytes() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    if (GlobalMemoryStatusEx(&status) == 0)
        return std::nullopt;
    // The first figure is the commit limit: memory and page files together.
    return std::max<qint64>(0, static_cast<qint64>(status.ullTotalPageFile) - static_cast<qint64>(status.ullTotalPhys));
}

} // namespace ts::platform
