#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int runExport(const Arguments& arguments, Console& console) {
    const QString out = userPath(arguments.has("out") ? arguments.value("out") : "pylock.toml");
    const Exported exported = exportLock(arguments.request(), out, false, *arguments.catalog(), console.task());
    console.say(Text::tr("%1 is written, with %2 packages.").arg(nativePath(out), exported.packages) +
                Text::tr("“torchsetup install --project” with that file sets them up again."));
    console.result({{"ok", true},
                    {"file", nativePath(out)},
                    {"leftOut", QJsonArray::fromStringList(exported.leftOut)},
                    {"warnings", json::array(console.warnings())}});
    return ExitOk;
}

} // namespace

Command exportCommand() {
    const QList<Option> options{envOption(), {"out", "FILE", Text::tr("where to save it; by default pylock.toml")}};
    return {"export", Text::tr("Write an environment's exact packages to a pylock.toml."), options + sourceOptions(),
            runExport};
}

} // namespace ts::cli
