#include "platform/platform.h"
#include "platform/windows/win32.h"

#include <QDataStream>
#include <QDir>
#include <QStandardPaths>

#include <winioctl.h>

namespace ts::platform {

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/TorchSetup";
}

QString defaultEnvFolder() {
    const QString folder = QDir::home().filePath("torch-env");
    return folder.size() <= longestEnvPath ? folder : systemFolder().left(2) + "/torch-env";
}

QString programName(const QString& stem) {
    return stem + ".exe";
}

QString pythonIn(const QString& folder) {
    const QString direct = folder + "/python.exe";
    return QFile::exists(direct) ? direct : folder + "/Scripts/python.exe";
}

QStringList sitePackagesIn(const QString& env) {
    return {env + "/Lib/site-packages"};
}

QStringList pipConfigFiles() {
    return {folderFrom("ProgramData") + "/pip/pip.ini", QDir::home().filePath("pip/pip.ini"),
            folderFrom("APPDATA") + "/pip/pip.ini"};
}

QString uvConfigFile() {
    return folderFrom("APPDATA") + "/uv/uv.toml";
}

QString jupyterDataFolder() {
    return qEnvironmentVariableIsEmpty("JUPYTER_DATA_DIR") ? folderFrom("APPDATA") + "/jupyter"
                                                           : folderFrom("JUPYTER_DATA_DIR");
}

bool linkFolder(const QString& existing, const QString& link) {
    // REPARSE_DATA_BUFFER for a mount point: the name that the kernel follows, then the one that Explorer shows.
    const QString shown = nativePath(existing);
    const QString followed = R"(\??\)" + shown;
    const QString names = followed + QChar() + shown + QChar();
    const auto bytesOf = [](qsizetype letters) { return static_cast<quint16>(2 * letters); };
    QByteArray point;
    QDataStream stream(&point, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << static_cast<quint32>(IO_REPARSE_TAG_MOUNT_POINT) << bytesOf(names.size() + 4) << quint16(0) << quint16(0)
           << bytesOf(followed.size()) << bytesOf(followed.size() + 1) << bytesOf(shown.size());
    stream.writeRawData(reinterpret_cast<const char*>(names.utf16()), bytesOf(names.size()));
    if (!QDir().mkdir(link))
        return false;
    HANDLE folder = CreateFileW(wide(unlimited(link)), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    DWORD returned = 0;
    DeviceIoControl(folder, FSCTL_SET_REPARSE_POINT, point.data(), static_cast<DWORD>(point.size()), nullptr, 0,
                    &returned, nullptr);
    CloseHandle(folder);
    if (QFileInfo(link).isJunction())
        return true;
    QDir().rmdir(link);
    return false;
}

void releaseFromMemory(const QString& /*path*/, Span /*span*/) {
    // Windows' cache writes behind by itself.
}

void makeSparse(QFile& file) {
    DWORD returned = 0;
    DeviceIoControl(systemHandle(file), FSCTL_SET_SPARSE, nullptr, 0, nullptr, 0, &returned, nullptr);
}

} // namespace ts::platform
