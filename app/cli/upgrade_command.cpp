#include "cli/commands.h"

namespace ts::cli {
namespace {

int runUpgrade(const Arguments& arguments, Console& console) {
    Request request = arguments.request();
    request.intent = Request::Intent::Upgrade;
    return carryOut(request, arguments, console);
}

} // namespace

Command upgradeCommand() {
    return {"upgrade", Text::tr("Move an environment's PyTorch to the best build, or to the one named."),
            QList{envOption(), yesOption(), noVerifyOption()} + choicesNamed({"torch", "variant"}) + sourceOptions(),
            runUpgrade};
}

} // namespace ts::cli
