#include "cli/commands.h"
#include "model/json.h"

#include <QDir>

namespace ts::cli {
namespace {

/// Each --machine is a file, or a folder of them.
QList<bundle::NamedMachine> namedMachines(const Arguments& arguments) {
    QList<bundle::NamedMachine> machines;
    for (const QString& value : arguments.values("machine")) {
        const QString path = userPath(value);
        QFileInfoList files = QDir(path).entryInfoList({"*.json"}, QDir::Files);
        files.removeIf([](const QFileInfo& file) { return file.fileName() == Manifest::fileName; });
        for (const QFileInfo& file : files.isEmpty() ? QFileInfoList{QFileInfo(path)} : files)
            machines << bundle::readMachineFile(file.filePath());
    }
    return machines;
}

int runBundle(const Arguments& arguments, Console& console) {
    if (!arguments.has("out"))
        throw Error::usage("usage", Text::tr("--%1 needs a value.").arg(QString("out")),
                           Text::tr("Say where the bundle goes: --out FOLDER, or --out FILE.zip."));
    const QString out = userPath(arguments.value("out"));
    if (arguments.has("probe-script")) {
        const QString path = nativePath(bundle::saveProbeScript(out));
        console.say(Text::tr("Run %1 on the offline PC, and bring back the machine file that it writes.").arg(path));
        console.result({{"file", path}});
        return ExitOk;
    }
    const auto catalog = arguments.catalog();
    bundle::Order order{namedMachines(arguments), arguments.request(), out, arguments.has("wheels-only"),
                        bundle::Program::Console};
    order.consent = [&](const QList<Text>& lines) {
        for (const Text& line : lines)
            console.say("! " + line.str());
        if (!arguments.has("yes"))
            console.confirm(Text::tr("Go ahead?"));
    };
    engine::exclusively([&] {
        if (order.machines.isEmpty()) {
            console.task().status(Text::tr("Looking at this machine"));
            order.machines.append({QSysInfo::machineHostName(), probeMachine(*catalog, console.task())});
        }
        const bundle::Made made = engine::makeBundle(catalog, order, console.task());
        console.say(made.summary);
        for (const Text& line : made.lines)
            console.say("  " + line.str());
        for (const Text& step : made.nextSteps)
            console.say(step);
        QJsonObject json = made.toJson();
        json["warnings"] = json::array(console.warnings());
        console.result(json);
    });
    return ExitOk;
}

} // namespace

Command bundleCommand() {
    const QList<Option> options{
        {"machine", "FILE", Text::tr("an offline PC's machine file, or a folder of them; may be repeated")},
        {"out", "DIR|FILE.zip", Text::tr("where to save it")},
        {"wheels-only", {}, Text::tr("leave out Python and all installers")},
        {"yes", {}, Text::tr("do not ask before using a project's indexes or building its packages")},
        {"probe-script", {}, Text::tr("save only probe.cmd, which writes a Windows PC's machine file")}};
    return {"bundle", Text::tr("Gather all that an offline PC needs."), options + choiceOptions(), runBundle};
}

} // namespace ts::cli
