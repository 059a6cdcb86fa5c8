// uv has no settings file for one environment, nor has torch's builder, so their variables go into the scripts that
// activate it.
#include "env/activation.h"
#include "env/install.h"
#include "support/files.h"
#include "system/variable_rules.h"

#include <QJsonDocument>

namespace ts {
namespace {

/// A line that changes a variable, and one that takes that back. %1 is the variable, %2 its mark and %3 its value.
struct ShellLines {
    const char* set;
    const char* unset;
};

struct Shell {
    const char* suffix; ///< of conda's scripts
    QString (*literal)(const QString&);
    ShellLines offer;   ///< where the user has not set it
    ShellLines replace; ///< the mark keeps the user's value behind an "x", since it may be empty
    ShellLines prepend; ///< to PATH. The mark keeps what was added.
};

const Shell posixShell{
    "sh",
    [](const QString& text) { return sys::shellQuoted(text); },
    {R"([ -n "${%1-}" ] || export %1=%3 %2=1)", R"(    [ -z "${%2-}" ] || unset %1 %2)"},
    {R"(export %2="x${%1-}" %1=%3)",
     R"(    [ -z "${%2-}" ] || { export %1="${%2#x}"; [ -n "$%1" ] || unset %1; unset %2; })"},
    {R"(export %2=%3; export %1="$%2$%1"; hash -r 2>/dev/null || :)",
     R"(    [ -z "${%2-}" ] || { case $%1 in *"$%2"*) %1=${%1%%"$%2"*}${%1#*"$%2"} ;; esac; unset %2; })"}};
const Shell fishShell{
    "fish",
    [](const QString& text) -> QString {
        return '\'' + QString(text).replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
    },
    {"if not set -q %1; set -gx %1 %3; set -gx %2 1; end", "    if set -q %2; set -e %1; set -e %2; end"},
    {R"(set -gx %2 "x$%1"; set -gx %1 %3)",
     R"(    if set -q %2; set -gx %1 (string sub -s 2 -- $%2); test -n "$%1"; or set -e %1; set -e %2; end)"},
    {R"(set -gx %2 %3; set -gx %1 "$%2$%1")",
     R"(    if set -q %2; set -gx %1 (string replace -- $%2 '' "$%1"); set -e %2; end)"}};
/// Windows PowerShell reads a script in the system's code page, so the values are kept to ASCII.
const Shell powerShell{
    "ps1",
    [](const QString& text) -> QString {
        const QString encoded = QUrl::toPercentEncoding(text, R"( :/\;+()?&=@,)");
        return QString(encoded).replace("%25", "%") == text ? '\'' + text + '\''
                                                            : "[uri]::UnescapeDataString('" + encoded + "')";
    },
    {"if (-not $env:%1) { $env:%1 = %3; $env:%2 = '1' }", "    if ($env:%2) { $env:%1 = $null; $env:%2 = $null }"},
    {"$env:%2 = 'x' + $env:%1; $env:%1 = %3", "    if ($env:%2) { $env:%1 = $env:%2.Substring(1); $env:%2 = $null }"},
    {"$env:%2 = %3; $env:%1 = $env:%2 + $env:%1",
     "    if ($env:%2) { $env:%1 = $env:%1.Replace($env:%2, ''); $env:%2 = $null }"}};
const Shell cmdShell{"bat",
                     [](const QString& text) { return QString(text).replace("%", "%%"); },
                     {R"(if not defined %1 (set "%1=%3" & set "%2=1"))", R"(if defined %2 (set "%1=" & set "%2="))"},
                     {R"(set "%2=x%%1%" & set "%1=%3")", R"(if defined %2 set "%1=%%2:~1%" & set "%2=")"},
                     {R"(set "%2=%3" & set "%1=%3%%1%")", R"(if defined %2 call set "%1=%%%1:%%2%=%%" & set "%2=")"}};

struct ActivationScript {
    const char* file;
    const char* deactivation; ///< matches the line below which the variables are taken away
    const Shell* shell;
};

const QList<ActivationScript> activationScripts{{"activate", R"(^deactivate *\(\) *\{)", &posixShell},
                                                {"activate.fish", R"(^function deactivate\b)", &fishShell},
                                                {"Activate.ps1", R"(^function global:deactivate\b.*\{)", &powerShell},
                                                {"activate.bat", "^@echo off", &cmdShell},
                                                {"deactivate.bat", "^@echo off", &cmdShell}};

struct Activation {
    QStringList set;
    QStringList unset;

    /// Without a value it is only taken back, since another environment's activation may have set it.
    void add(const Shell& shell, const ShellLines& lines, const QString& name, const QString& mark,
             const QString& value) {
        unset << QString(lines.unset).arg(name, mark);
        if (!value.isEmpty())
            set << QString(lines.set).arg(name, mark, shell.literal(value));
    }

    void addToolchain(const Shell& shell, const Toolchain& tools) {
        for (const QString& name : toolchainVariableNames())
            add(shell, shell.replace, name, replacementMark(name), tools.variables.value(name));
        add(shell, shell.prepend, "PATH", ownershipMark("PATH"), toolchainPath(tools));
    }
};

/// Latin-1 keeps every byte, whatever the script's encoding. One of a shape that we do not know stays as it is.
QByteArray withVariables(const QByteArray& original, const ActivationScript& script, const Variables& variables,
                         const std::optional<Toolchain>& tools) {
    // PowerShell refuses a script whose signature no longer fits, and runs a local one that has none.
    const QString text = QString::fromLatin1(original).section("# SIG # Begin signature block", 0, 0);
    const QString lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    QStringList lines = text.split(lineEnd);
    const bool hadVariables = lines.removeIf([](const QString& line) { return line.contains(ownershipMark({})); }) > 0;
    const QRegularExpression anchor(script.deactivation);
    const QString* found = findBy(lines, true, [&](const QString& line) { return line.contains(anchor); });
    if (found == nullptr || (variables.isEmpty() && !tools && !hadVariables))
        return original;
    const qsizetype below = found - lines.constData() + 1;
    if (lines.last().isEmpty())
        lines.removeLast();
    Activation own;
    for (const QString& name : settingVariableNames())
        own.add(*script.shell, script.shell->offer, name, ownershipMark(name), variables.value(name));
    own.addToolchain(*script.shell, tools.value_or(Toolchain()));
    if (QString(script.file).startsWith("deactivate"))
        own.set.clear();
    // A venv's activate.bat is read as UTF-8 up to this label.
    const qsizetype end = lines.indexOf(":END") < below ? lines.size() : lines.indexOf(":END");
    const auto asLatin1 = [](const QString& line) { return QString::fromLatin1(line.toUtf8()); };
    lines = lines.first(below) + own.unset + lines.mid(below, end - below) + mapped(own.set, asLatin1) + lines.mid(end);
    return (lines.join(lineEnd) + lineEnd).toLatin1();
}

QList<const Shell*> condaShells() {
    return platform::os() == Os::Windows ? QList{&cmdShell, &powerShell} : QList{&posixShell, &fishShell};
}

QString condaScript(const QString& env, const char* when, const Shell& shell) {
    // conda reads them in the order of their names, and ours has the last word.
    return env + "/etc/conda/" + when + ".d/~torchsetup." + shell.suffix;
}

void writeCondaScripts(const QString& env, const std::optional<Toolchain>& tools, Transaction& transaction) {
    for (const Shell* shell : condaShells()) {
        const auto script = [&](const QStringList& lines) {
            const QString text = shell == &cmdShell ? '@' + lines.join("\r\n@") + "\r\n" : lines.join('\n') + '\n';
            return tools ? text.toUtf8() : QByteArray();
        };
        Activation own;
        own.addToolchain(*shell, tools.value_or(Toolchain()));
        updateFile(condaScript(env, "activate", *shell), script(own.unset + own.set), transaction);
        updateFile(condaScript(env, "deactivate", *shell), script(own.unset), transaction);
    }
}

QString condaVariablesFile(const QString& env) {
    // The name differs from the record's, since undo takes any folder with a record for an environment.
    return env + "/etc/conda/env_vars.d/torchsetup-variables.json";
}

} // namespace

QStringList condaActivationFiles(const QString& env) {
    QStringList files{condaVariablesFile(env)};
    for (const Shell* shell : condaShells())
        files << condaScript(env, "activate", *shell) << condaScript(env, "deactivate", *shell);
    return files;
}

void writeActivation(const Environment& env, const EnvironmentSettings& settings, Transaction& transaction) {
    const Variables variables = settingVariables(env.folder, settings);
    if (env.kind == Environment::Kind::Conda) {
        QJsonObject json;
        for (const auto& [name, value] : variables.asKeyValueRange())
            json[name] = value;
        writeCondaScripts(env.folder, settings.toolchain, transaction);
        return updateFile(condaVariablesFile(env.folder), json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(),
                          transaction);
    }
    const QDir scripts = QFileInfo(env.python.path).dir();
    for (const ActivationScript& script : activationScripts) {
        // virtualenv and uv spell activate.ps1 in lower case.
        for (const QFileInfo& file : scripts.entryInfoList({script.file}, QDir::Files | QDir::NoSymLinks))
            updateFile(file.filePath(), withVariables(readFile(file.filePath()), script, variables, settings.toolchain),
                       transaction);
    }
}

} // namespace ts
