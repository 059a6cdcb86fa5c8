
#include "platform/platform.h"
#include "platform/windows/win32.h"

#include <QScopeGuard>

#include <aclapi.h>
#include <sddl.h>

#include <algorithm>
#include <array>

namespace ts::platform {
namespace {

QString sidText(PSID sid) {
    wchar_t* text = nullptr;
    if (ConvertSidToStringSidW(sid, &text) == FALSE)
        return {};
    const auto release = qScopeGuard([text] { LocalFree(text); });
    return QString::fromWCharArray(text);
}

QString userSid() {
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) == FALSE)
        return {};
    const auto close = qScopeGuard([token] { CloseHandle(token); });
    struct {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> sid;
    } answer{};
    DWORD size = 0;
    if (GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size) == FALSE)
        return {};
    return sidText(answer.user.User.Sid);
}

} // namespace

QString asciiFolderFor(const QString& folder) {
    if (std::ranges::all_of(folder, [](QChar letter) { return letter.unicode() < 0x80; }))
        return {};
    return folderFrom("ProgramData") + "/TorchSetup-" + Sha256::of((userSid() + folder.toLower()).toUtf8()).left(8);
}

bool isOwnFolder(const QString& folder) {
    const QString path = nativePath(folder);
    const DWORD kind = GetFileAttributesW(wide(path)) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (kind != FILE_ATTRIBUTE_DIRECTORY ||
        GetNamedSecurityInfoW(wide(path), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr, nullptr, nullptr,
                              &descriptor) != ERROR_SUCCESS)
        return false;
    const auto release = qScopeGuard([descriptor] { LocalFree(descriptor); });
    const QString user = userSid();
    return !user.isEmpty() && sidText(owner) == user;
}

bool makeOwnFolder(const QString& folder) {
    // The rights of a user's profile: the user, the system and administrators, and nothing inherited.
    const QString rights = QString("O:%1D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)").arg(userSid());
    SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), nullptr, FALSE};
    if (ConvertStringSecurityDescriptorToSecurityDescriptorW(wide(rights), SDDL_REVISION_1,
                                                             &security.lpSecurityDescriptor, nullptr) == FALSE)
        return false;
    CreateDirectoryW(wide(nativePath(folder)), &security);
    LocalFree(security.lpSecurityDescriptor);
    return isOwnFolder(folder);
}

} // namespace ts::platform
