#include "platform/platform.h"

#include <iconv.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace ts::platform {
namespace {

void (*interruptHandler)() = nullptr;

FILE* fileOf(Stream stream) {
    return stream == Stream::Out ? stdout : stderr;
}

} // namespace

Os os() {
    return Os::Linux;
}

void harden() {
    // The loader never looks in the current folder here. Qt needs a UTF-8 locale for Chinese paths, though.
    const QString locale =
        qEnvironmentVariable("LC_ALL", qEnvironmentVariable("LC_CTYPE", qEnvironmentVariable("LANG")));
    if (locale.isEmpty() || locale == "C" || locale == "POSIX")
        qputenv(qEnvironmentVariableIsSet("LC_ALL") ? "LC_ALL" : "LC_CTYPE", "C.UTF-8");
}

void onInterrupt(void (*handler)()) {
    interruptHandler = handler;
    struct sigaction action {};
    action.sa_handler = [](int) { interruptHandler(); };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        sigaction(signal, &action, nullptr);
}

void write(Stream stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), fileOf(stream));
    std::fflush(fileOf(stream));
}

int terminalWidth(Stream stream) {
    const int descriptor = fileno(fileOf(stream));
    winsize size{};
    if (isatty(descriptor) == 0)
        return 0;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

QString fromConsoleEncoding(const QByteArray& bytes) {
    return QString::fromLocal8Bit(bytes);
}

std::optional<QString> fromGbk(const QByteArray& bytes) {
    // Qt knows this encoding only with ICU, which the portable build leaves out.
    iconv_t converter = iconv_open("UTF-16LE", "GB18030");
    if (reinterpret_cast<intptr_t>(converter) == -1)
        return std::nullopt;
    QString text(bytes.size(), Qt::Uninitialized);
    char* in = const_cast<char*>(bytes.data());
    char* out = reinterpret_cast<char*>(text.data());
    size_t unread = bytes.size();
    size_t room = 2 * unread;
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    text.chop(qsizetype(room / 2));
    return unread == 0 ? std::optional(text) : std::nullopt;
}

} // namespace ts::platform
