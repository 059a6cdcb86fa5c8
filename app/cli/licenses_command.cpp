#include "cli/commands.h"

namespace ts::cli {
namespace {

int runLicenses(const Arguments& /*arguments*/, Console& console) {
    console.say(licenseNotices());
    console.result({{"licenses", licenseNotices()}});
    return ExitOk;
}

} // namespace

Command licensesCommand() {
    return {"licenses", Text::tr("Show the licences of TorchSetup and its libraries."), {}, runLicenses};
}

} // namespace ts::cli
