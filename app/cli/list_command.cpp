#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int runList(const Arguments& /*arguments*/, Console& console) {
    QList<ListedEnvironment> list = listKnownEnvironments();
    list << listOtherEnvironments(list);
    QList<QList<Text>> rows{{Text::tr("Folder"), QString("Python"), QString("PyTorch"), Text::tr("Device"),
                             Text::tr("Size"), Text::tr("Made by"), stepTitle("verify")}};
    for (ListedEnvironment& env : list) {
        console.task().throwIfCancelled();
        env.measure();
        rows << QList<Text>{nativePath(env.folder),
                            env.python,
                            env.torch,
                            env.device(),
                            formatBytes(env.bytes),
                            env.isOurs ? Text(QString("TorchSetup")) : Text::tr("Another program"),
                            env.status()};
    }
    if (list.isEmpty())
        console.say(Text::tr("There is no environment yet.") + Text::tr("Start with “torchsetup install”."));
    else
        console.showTable(rows);
    for (const ListedEnvironment& env : list) {
        if (!env.advice().isEmpty())
            console.say("! " + Text::tr("%1: %2").arg(nativePath(env.folder), env.advice()).str());
    }
    console.result({{"environments", json::array(list, &ListedEnvironment::toJson)}});
    return ExitOk;
}

} // namespace

Command listCommand() {
    return {"list", Text::tr("List the environments on this PC."), {}, runList};
}

} // namespace ts::cli
