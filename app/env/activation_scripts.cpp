// uv has no settings file for one environment, so its variables go into the scripts that activate it.
#include "env/activation.h"
#include "env/install.h"
#include "support/files.h"

#include <QJsonDocument>

namespace ts {
namespace {

/// In a line, %1 is a variable, %2 its ownership mark and %3 its value.
struct ActivationScript {
    const char* file;
    const char* deactivation; ///< matches the line below which the variables are taken away
    const char* unset;
    const char* set;
};

constexpr const char* cmdUnset = R"(if defined %2 (set "%1=" & set "%2="))";
const QList<ActivationScript> activationScripts{
    {"activate", R"(^deactivate *\(\) *\{)", R"(    [ -z "${%2-}" ] || unset %1 %2)",
     R"([ -n "${%1-}" ] || export %1='%3' %2=1)"},
    {"activate.fish", R"(^function deactivate\b)", "    if set -q %2; set -e %1; set -e %2; end",
     "if not set -q %1; set -gx %1 '%3'; set -gx %2 1; end"},
    {"Activate.ps1", R"(^function global:deactivate\b.*\{)", "    if ($env:%2) { $env:%1 = $null; $env:%2 = $null }",
     "if (-not $env:%1) { $env:%1 = '%3'; $env:%2 = '1' }"},
    {"activate.bat", "^@echo off", cmdUnset, R"(if not defined %1 (set "%1=%3" & set "%2=1"))"},
    {"deactivate.bat", "^@echo off", cmdUnset, nullptr}};

/// Latin-1 keeps every byte, whatever the script's encoding. One of a shape that we do not know stays as it is.
QByteArray withVariables(const QByteArray& original, const ActivationScript& script, const Variables& variables) {
    // PowerShell refuses a script whose signature no longer fits, and runs a local one that has none.
    const QString text = QString::fromLatin1(original).section("# SIG # Begin signature block", 0, 0);
    const QString lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    QStringList lines = text.split(lineEnd);
    const bool hadVariables = lines.removeIf([](const QString& line) { return line.contains(ownershipMark({})); }) > 0;
    const QRegularExpression anchor(script.deactivation);
    const QString* found = findBy(lines, true, [&](const QString& line) { return line.contains(anchor); });
    if (found == nullptr || (variables.isEmpty() && !hadVariables))
        return original;
    qsizetype below = found - lines.constData();
    if (lines.last().isEmpty())
        lines.removeLast();
    for (const QString& name : settingVariableNames()) {
        lines.insert(++below, QString(script.unset).arg(name, ownershipMark(name)));
        if (script.set == nullptr || !variables.contains(name))
            continue;
        const QString value = variables[name].replace("%", QString(script.file).endsWith(".bat") ? "%%" : "%");
        lines << QString(script.set).arg(name, ownershipMark(name), value);
    }
    return (lines.join(lineEnd) + lineEnd).toLatin1();
}

} // namespace

QString condaVariablesFile(const QString& env) {
    // The name differs from the record's, since undo takes any folder with a record for an environment.
    return env + "/etc/conda/env_vars.d/torchsetup-variables.json";
}

void writeActivation(const Environment& env, const Variables& variables, Transaction& transaction) {
    if (env.kind == Environment::Kind::Conda) {
        QJsonObject json;
        for (const auto& [name, value] : variables.asKeyValueRange())
            json[name] = value;
        return updateFile(condaVariablesFile(env.folder), json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(),
                          transaction);
    }
    const QDir scripts = QFileInfo(env.python.path).dir();
    for (const ActivationScript& script : activationScripts) {
        // virtualenv and uv spell activate.ps1 in lower case.
        for (const QFileInfo& file : scripts.entryInfoList({script.file}, QDir::Files | QDir::NoSymLinks))
            updateFile(file.filePath(), withVariables(readFile(file.filePath()), script, variables), transaction);
    }
}

} // namespace ts
