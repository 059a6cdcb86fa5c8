#include "cli/commands.h"

namespace ts::cli {
namespace {

int runAdd(const Arguments& arguments, Console& console) {
    Request request = arguments.request();
    request.intent = Request::Intent::Add;
    if (!request.project.isGiven())
        throw Error::usage("usage", Text::tr("No package was named."),
                           Text::tr("Write them as pip does, such as: torchsetup add einops \"numpy<2\""));
    return carryOut(request, arguments, console);
}

} // namespace

Command addCommand() {
    const QList<Option> options = QList{envOption(), yesOption(), noVerifyOption()} + sourceOptions() +
                                  choicesNamed({"preset", "build", "third-party"});
    return {"add", Text::tr("Install packages into an environment, and keep its PyTorch."), options, runAdd,
            "REQUIREMENT…"};
}

} // namespace ts::cli
