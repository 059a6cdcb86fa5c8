// libFuzzer's entry point. The variable FUZZ_TARGET names the parser.
#include "targets.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const QString target = qEnvironmentVariable("FUZZ_TARGET");
    ts::fuzz::feed(target, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
