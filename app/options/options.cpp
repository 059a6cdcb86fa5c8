#include "options/options.h"

#include "model/environment.h"
#include "platform/platform.h"
#include "project/project.h"
#include "project/requirements.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/language.h"
#include "support/mask.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace ts {
namespace {

[[noreturn]] void refuse(const Text& message,
                         const Text& advice = Text::tr("Add --help to see the commands and flags.")) {
    throw Error::usage("usage", message, advice);
}

} // namespace

QList<Option> commonOptions() {
    return {{"lang", "en|zh_CN", Text::tr("the language; by default the system's")},
            {"catalog", "FILE", Text::tr("a newer catalog of builds")},
            {"help", {}, Text::tr("show this help")},
            {"version", {}, Text::tr("show TorchSetup's version")}};
}

QList<Option> choiceOptions() {
    return QList<Option>{
               {"torch", "VERSION", Text::tr("pin the release, such as 2.7.1, or latest")},
               {"variant", "cu118|cpu|…", Text::tr("pin the variant; rocm (AMD) and xpu (Intel) are experimental")},
               {"packages", "LIST", Text::tr("which of torch, torchvision and torchaudio are required")},
               {"requirements", "FILE", Text::tr("take the pins of a requirements.txt or environment.yml")},
               {"python", "VERSION|PATH", Text::tr("a version to find or get, or an interpreter to build on")},

               {"index-url", "URL", Text::tr("the general package index; by default your pip's")},
               {"torch-index-url", "URL", Text::tr("the exact index that holds the PyTorch builds")},
               {"mirror", "auto|none|NAME", Text::tr("auto uses all known sources that answer")},
               {"find-links", "DIR", Text::tr("a folder of wheels that you already have")},
               {"proxy", "URL", Text::tr("the proxy for all downloads, or none; by default pip's or the system's")},

               {"manager", "venv|conda", Text::tr("the kind of environment")},
               {"name", "NAME", Text::tr("the conda environment's name, in place of --env")},
               {"conda-channel", "NAME", Text::tr("install conda packages from conda-forge or pytorch, not wheels")},
               {"conda-url", "URL", Text::tr("a mirror of conda's channels")}} +
           projectOptions() + nvidiaOptions();
}

QList<Option> choicesNamed(const QStringList& names) {
    return filtered(choiceOptions(), [&](const Option& option) { return names.contains(option.name); });
}

QList<Option> sourceOptions() {
    return choicesNamed({"index-url", "torch-index-url", "mirror", "find-links", "proxy", "conda-url"});
}

Option yesOption() {
    return {"yes", {}, Text::tr("do not ask before changing anything")};
}

Option noVerifyOption() {
    return {"no-verify", {}, Text::tr("skip the verification")};
}

Option envOption() {
    return {"env", "DIR",
            Text::tr("the environment's folder; by default %1").arg(nativePath(platform::defaultEnvFolder()))};
}

Option fromOption() {
    return {"from", "BUNDLE", Text::tr("a bundle's folder or zip, or a folder of wheels; no network is used")};
}

void chooseLanguage(const QStringList& arguments) {
    QString chosen;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == "--lang" || arguments[i].startsWith("--lang="))
            chosen =
                language::normalized(arguments[i] == "--lang" ? arguments.value(i + 1) : arguments[i].section('=', 1));
    }
    const bool systemIsChinese = language::normalized(QLocale::system().uiLanguages().value(0)) == "zh_CN";
    language::use(!chosen.isEmpty() ? chosen : systemIsChinese ? "zh_CN" : "en");
}

QString describeOptions(const QList<Option>& options) {
    QString text;
    for (const Option& option : options)
        text += ("  --" + option.name + ' ' + option.value + ' ').leftJustified(28) + option.help.str() + '\n';
    return text;
}

Arguments::Arguments(const QStringList& arguments, const QList<Option>& options, bool takesOperands) {
    for (const Option& option : options)
        m_parser.addOption({option.name, {}, option.value});
    QStringList words = QStringList{"torchsetup"} + arguments;
    std::replace(words.begin(), std::ranges::find(words, "--"), QString("-h"), QString("--help"));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!m_parser.parse(words))
        refuse(m_parser.errorText());
    if (const QStringList stray = operands(); !stray.isEmpty() && !takesOperands) {
        // The shell splits an unquoted password at its spaces.
        const bool isSecret = !maskPasswords(words.join(' ')).split(' ').contains(stray.first().section(' ', 0, 0));
        refuse(Text::tr("Unexpected argument “%1”.").arg(isSecret ? "***" : stray.first()),
               Text::tr("Put quotes round a path that has spaces."));
    }
    for (const Option& option : options) {
        if (!option.value.isEmpty() && has(option.name) &&
            (value(option.name).trimmed().isEmpty() || value(option.name).startsWith("--")))
            refuse(Text::tr("--%1 needs a value.").arg(option.name));
    }
    if (has("lang") && language::normalized(value("lang")).isEmpty())
        refuse(Text::tr("--%1 does not take “%2”.").arg(QString("lang"), value("lang")),
               Text::tr("Choose one of: %1").arg(QString("en, zh_CN")));
}

QStringList Arguments::values(const QString& name) const {
    return has(name) ? mapped(m_parser.values(name), credentials::detach) : QStringList();
}

QString Arguments::required(const QString& name) const {
    if (!has(name))
        refuse(Text::tr("--%1 needs a value.").arg(name));
    return value(name);
}

QStringList Arguments::list(const QString& name, const QStringList& allowed) const {
    static const QRegularExpression separator(R"([,，\s]+)");
    QStringList items = value(name).toLower().split(separator, Qt::SkipEmptyParts);
    for (const QString& item : items.isEmpty() && has(name) ? QStringList{value(name)} : items) {
        if (!allowed.contains(item))
            refuse(Text::tr("--%1 does not take “%2”.").arg(name, item),
                   Text::tr("Choose one of: %1").arg(allowed.join(", ")));
    }
    return items;
}

QString Arguments::env() const {
    if (has("name")) {
        static const QRegularExpression plain(R"(^[^\s./\\:#][^\s/\\:#]*$)");
        if (has("env") || !value("name").contains(plain) || QStringList{"base", "root"}.contains(value("name")))
            refuse(Text::tr("--%1 does not take “%2”.").arg(QString("name"), value("name")),
                   Text::tr("Give a name of its own, without spaces or slashes, or give a folder with --env alone."));
        return platform::namedCondaEnv(value("name"));
    }
    if (has("env"))
        return userPath(value("env"));
    if (has("project"))
        return projectEnvFolder(userPath(value("project")));
    return wantsConda() ? platform::namedCondaEnv() : platform::defaultEnvFolder();
}

bool Arguments::wantsConda() const {
    const bool implied = has("name") || has("conda-channel");
    const QString manager = list("manager", {"venv", "conda"}).value(0);
    if (implied && manager == "venv")
        refuse(Text::tr("--name and --conda-channel need --manager conda."));
    return implied || manager == "conda";
}

QString Arguments::url(const QString& name) const {
    const QUrl url(value(name).trimmed());
    const bool remote = (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
    if (has(name) && !(url.isValid() && (remote || url.isLocalFile())))
        refuse(Text::tr("--%1 does not take “%2”.").arg(name, maskCredentials(value(name).section('@', -1))),
               Text::tr("Give an address that starts with https:// or http://."));
    return url.toEncoded();
}

Request Arguments::request() const {
    Request request{.envDir = env(),
                    .packages = list("packages", torchFamily()),
                    .updateDriver = has("update-driver"),
                    .verify = !has("no-verify"),
                    .requirementsFile = userPath(value("requirements")),
                    .indexUrl = url("index-url"),
                    .torchIndexUrl = url("torch-index-url"),
                    .mirror = has("mirror") ? value("mirror").toLower() : "auto",
                    .nvidia = nvidiaRequest(*this),
                    .manager = wantsConda() ? "conda" : "venv",
                    .condaChannel = list("conda-channel", {"conda-forge", "pytorch"}).value(0),
                    .condaUrl = url("conda-url"),
                    .useExisting = has("env") || has("name") || (has("project") && borrowsPython(env())),
                    .project = projectRequest(*this),
                    .managerIsChosen = has("manager")};
    pinTorch(request, value("torch"));
    if (has("variant")) {
        const Backend variant = parseBackend(value("variant"));
        if (request.backend.allows(variant))
            request.backend = variant;
        else if (!variant.allows(request.backend))
            refuse(Text::tr("--torch and --variant name different variants."));
    }
    static const QRegularExpression version(R"(^[\d.,*<>=!~ ]+$)");
    if (value("python").contains(version))
        request.python = VersionSpec(value("python"));
    else
        request.pythonPath = userPath(value("python"));
    request.findLinks = mapped(values("find-links"), userPath);
    for (const QString& folder : request.findLinks) {
        if (!QFileInfo(folder).isDir())
            refuse(Text::tr("There is no folder %1.").arg(nativePath(folder)),
                   Text::tr("Give --find-links the folder that holds the .whl files."));
    }
    return request;
}

std::shared_ptr<const Catalog> Arguments::catalog() const {
    return std::make_shared<const Catalog>(Catalog::load(userPath(value("catalog"))));
}

} // namespace ts
