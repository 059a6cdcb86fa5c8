#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

void saveCsv(const bundle::LabReport& report, const QString& path) {
    const QByteArray csv = report.toCsv();
    const QFileInfo old(path);
    if (old.exists() && !(old.isFile() && (old.size() == 0 || readFile(path).startsWith(csv.left(csv.indexOf('\n'))))))
        throw Error::usage("file-exists",
                           Text::tr("%1 exists already, and is no earlier export.").arg(nativePath(path)),
                           Text::tr("Choose another name with --out."));
    writeFile(path, csv);
}

int runLab(const Arguments& arguments, Console& console) {
    if (arguments.operands().size() != 1)
        throw Error::usage("usage", Text::tr("Name one folder of reports."),
                           Text::tr("Put quotes round a path that has spaces."));
    const QString folder = userPath(arguments.operands().first());
    const bundle::LabReport report = bundle::readLabReports(folder);
    auto columns = bundle::LabReport::columns();
    columns.removeIf([](const auto& column) {
        return QStringList{"python", "time", "problem"}.contains(column.first);
    });
    QList<QList<Text>> rows{mapped(columns, &std::pair<QString, Text>::second)};
    for (const QVariantMap& row : report.rows)
        rows << mapped(columns, [&](const auto& column) { return Text(row[column.first].toString()); });
    console.showTable(rows);
    console.say();
    console.say(Text::tr("%1 of %2 PCs are set up.").arg(report.succeeded(), report.rows.size()));
    const QString out = arguments.has("out") ? userPath(arguments.value("out")) : folder + "/summary.csv";
    saveCsv(report, out);
    console.say(Text::tr("The whole table is saved as %1.").arg(nativePath(out)));
    console.result({{"file", nativePath(out)}, {"pcs", json::array(report.rows, QJsonObject::fromVariantMap)}});
    return ExitOk;
}

} // namespace

Command labCommand() {
    return {"lab",
            Text::tr("Turn a folder of PCs' reports into a table and a CSV file."),
            {{"out", "FILE.csv", Text::tr("where to save it; by default summary.csv in that folder")}},
            runLab,
            "DIR"};
}

} // namespace ts::cli
