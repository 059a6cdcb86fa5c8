// An environment.yml is installed from wheels, so that one exported on another system works too.
#include "model/json.h"
#include "project/project.h"

namespace ts {

bool isListed(const QString& name, const QJsonValue& patterns) {
    thread_local QHash<QString, QRegularExpression> compiled;
    const QString pattern = json::strings(patterns).join('|');
    if (!compiled.contains(pattern))
        compiled[pattern] = QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    return name.contains(compiled[pattern]);
}

std::optional<LeftOut> translateFromConda(Requirement& line, const Catalog& catalog) {
    static const QRegularExpression ofPython(R"(py|cp\d|np\d|\*)");
    const QJsonValue names = catalog.sections["condaNames"];
    const QString own = line.name;
    line.name = names["renamed"][own].toString(own);
    if (line.name != own || line.name == "torch" || isListed(own, names["python"]))
        return std::nullopt;
    // An export lists programs that other packages have brought along, and only a hand-written line asks for one.
    if (isListed(own, names["programs"]) && line.condaBuild.isEmpty())
        return LeftOut{own, Text::tr("It is a program, which no wheel holds. Install it with conda, or on its own.")};
    if (isListed(own, names["libraries"]) || (!line.condaBuild.isEmpty() && !line.condaBuild.contains(ofPython)))
        return LeftOut{own, Text::tr("Only conda's packages need it. Wheels carry their own libraries."), false};
    return std::nullopt;
}

} // namespace ts
