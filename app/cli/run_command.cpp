#include "cli/commands.h"

namespace ts::cli {
namespace {

int runRun(const Arguments& arguments, Console& /*console*/) {
    if (arguments.operands().isEmpty())
        throw Error::usage("usage", Text::tr("No command was given."),
                           Text::tr("Write it after “--”, such as: torchsetup run -- python train.py"));
    return runActivated(arguments.env(), arguments.operands());
}

} // namespace

Command runCommand() {
    return {"run", Text::tr("Run a command in the activated environment."), {envOption()}, runRun, "-- COMMAND…"};
}

} // namespace ts::cli
