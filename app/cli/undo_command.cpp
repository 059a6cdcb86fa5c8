#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int runUndo(const Arguments& arguments, Console& console) {
    const engine::LastRun run(userPath(arguments.value("env")));
    const bool forgets = arguments.has("forget");
    const journal::Summary summary = forgets ? journal::Summary() : run.describe();
    for (const Text& line : summary.changes + summary.staying)
        console.say("- " + line.str());
    if (!run.isEmpty() && !arguments.has("yes"))
        console.confirm(forgets ? Text::tr("Delete the last run's backups, and leave its changes as they are?")
                                : Text::tr("Go ahead?"));
    if (forgets)
        run.forget();
    const QList<Text> left = forgets ? QList<Text>() : run.undo(console.task());
    for (const Text& note : left)
        console.say("! " + note.str());
    const Text done =
        forgets ? Text::tr("The last run is dropped from the history.") : Text::tr("The last run is undone.");
    console.say(run.isEmpty() ? Text::tr("There is nothing to undo.") : done);
    console.result(
        {{"ok", true}, {"undone", json::array(summary.changes)}, {"left", json::array(summary.staying + left)}});
    return ExitOk;
}

} // namespace

Command undoCommand() {
    return {"undo",
            Text::tr("Take back the last run's changes."),
            {{"env", "DIR", Text::tr("take the last run that changed this environment")},
             {"forget", {}, Text::tr("drop the run and its backups from the history, and change nothing else")},
             yesOption()},
            runUndo};
}

} // namespace ts::cli
