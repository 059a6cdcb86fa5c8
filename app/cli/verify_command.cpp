#include "cli/commands.h"

namespace ts::cli {
namespace {

int runVerify(const Arguments& arguments, Console& console) {
    const Verification verification =
        engine::verify(arguments.env(), *arguments.catalog(), console.task(), arguments.has("compile"));
    console.show(verification);
    console.result(verification.toJson());
    return verification.ok ? ExitOk : ExitFailed;
}

} // namespace

Command verifyCommand() {
    return {"verify",
            Text::tr("Compute on every GPU, and report."),
            {envOption(), {"compile", {}, Text::tr("also build, load and run a C++ and a CUDA extension")}},
            runVerify};
}

} // namespace ts::cli
