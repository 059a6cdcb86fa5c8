#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int runRemove(const Arguments& arguments, Console& console) {
    // Unlike the other commands it has no default, so that no environment goes unnamed.
    const Removal removal = planRemoval(userPath(arguments.required("env")));
    for (const Text& line : removal.lines())
        console.say("- " + line.str());
    for (const Text& line : removal.warnings())
        console.say("! " + line.str());
    if (!arguments.has("yes"))
        console.confirm(Text::tr("Go ahead?"));
    qint64 freed = 0;
    engine::exclusively([&] { freed = removeEnvironment(removal, console.task()); });
    console.say(removal.outcome(freed));
    console.result({{"ok", true},
                    {"freedBytes", freed},
                    {"sharedBytes", removal.sharedBytes},
                    {"userFiles", json::array(removal.usersFiles + removal.usersLinks, nativePath)},
                    {"keptIn", json::orNull(nativePath(removal.keptIn))}});
    return ExitOk;
}

} // namespace

Command removeCommand() {
    return {"remove",
            Text::tr("Delete an environment that TorchSetup made."),
            {{"env", "DIR", Text::tr("the environment's folder")}, yesOption()},
            runRemove};
}

} // namespace ts::cli
