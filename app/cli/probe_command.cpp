#include "cli/commands.h"

namespace ts::cli {
namespace {

int runProbe(const Arguments& arguments, Console& console) {
    const Machine machine = probeMachine(*arguments.catalog(), console.task());
    console.result(machine.toJson());
    for (const auto describe :
         {systemFindings, gpuFindings, toolkitFindings, cudnnFindings, variableFindings, pythonFindings}) {
        for (const Finding& finding : arguments.has("json") ? QList<Finding>() : describe(machine))
            console.say(Text::tr("%1: %2").arg(finding.label, finding.value));
    }
    return ExitOk;
}

} // namespace

Command probeCommand() {
    return {"probe", Text::tr("Describe this machine."), {}, runProbe};
}

} // namespace ts::cli
