#include "steps/existing.h"

#include "platform/library_users.h"
#include "probe/pythons.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

namespace ts {
namespace {

using environment::Kind;
using environment::Package;

/// Whether a companion names another torch than this one, or is built for another device.
bool isMismatched(const QString& name, const Package& companion, const Installed& installed) {
    static const QRegularExpression pin(R"(^Requires-Dist: torch ?\(?==([\d.]+\d)[^;\n]*$)",
                                        QRegularExpression::MultilineOption);
    const Version wanted(pin.match(readFile(companion.distInfo + "/METADATA")).captured(1));
    const Backend variant(variantOf(name, companion));
    // torchvision itself refuses only another major release of CUDA.
    return (!wanted.isNull() && wanted != installed.torch) ||
           (!variant.isEmpty() && variant.cuda().part(0) != installed.backend.cuda().part(0));
}

void readBuild(Installed& installed, const PlanInput& input) {
    const Installed record = installed;
    const auto present = environment::packages(input.request.envDir);
    const Package torch = present.value("torch");
    installed.fromDisk = true;
    installed.torch = Version::leading(torch.version);
    installed.backend = Backend(variantOf("torch", torch));
    installed.untagged = !torch.version.contains('+');
    installed.torchvision = Version::leading(present.value("torchvision").version);
    installed.torchaudio = Version::leading(present.value("torchaudio").version);
    for (const CatalogBuild& build : input.catalog.builds) {
        if (installed.backend.isEmpty() && build.os == input.machine.os && build.torch == installed.torch &&
            build.general)
            installed.backend = build.backend;
    }
    for (const QString& name : environment::torchFamily()) {
        if (present.contains(name) && (isDamaged(name, present[name], record) ||
                                       (name != "torch" && isMismatched(name, present[name], installed))))
            installed.unfit << name;
    }
}

Python inspectOwnPython(const PlanInput& input, const Task& task) {
    const Request& request = input.request;
    Python own = inspectPython(platform::pythonIn(request.envDir), task);
    if (own.problem == "no-venv")
        own.problem.clear();
    if (!own.problem.isEmpty())
        throw Error::usage("bad-python",
                           Text::tr("The Python at %1 cannot be used.").arg(nativePath(own.path)) + own.problemText(),
                           Text::tr("Choose a new folder, and TorchSetup makes a new environment there."));
    const QList<Python>& pythons = input.machine.pythons;
    const auto named = std::ranges::find(pythons, request.pythonPath, &Python::path);
    if (!request.python.containsSeries(own.version.series()) ||
        (!request.pythonPath.isEmpty() && named != pythons.end() && named->version.series() != own.version.series()))
        throw Error::usage(
            "impossible-build", Text::tr("An environment cannot change its Python."),
            Text::tr("The environment in that folder has Python %1; for another Python, choose another folder.")
                .arg(own.version.series()));
    // Portable Pythons come without pip.
    for (const Python& other : pythons) {
        if (own.pip.isEmpty() && other.version.series() == own.version.series()) {
            own.pip = other.pip;
            own.defaultIndex = other.defaultIndex;
        }
    }
    return own;
}

} // namespace

void addEnvironment(PlanInput& input, const Task& task) {
    Request& request = input.request;
    const QString& env = request.envDir;
    const Kind kind = environment::kindOf(env);
    const auto record = environment::readRecord(env);
    Installed installed = record.value_or(Installed{.adopted = true});
    if (kind == Kind::Conda)
        request.manager = "conda";
    else if (kind != Kind::None && request.usesConda())
        throw Error::usage("bad-folder", Text::tr("%1 holds an environment that is not conda's.").arg(nativePath(env)),
                           Text::tr("Choose another folder, or install into it without conda."));
    // What came from a channel is mended from there.
    if (request.condaChannel.isEmpty() && request.pin("torch").isEmpty() && request.backend.isEmpty() &&
        !request.offline && installed.condaChannel != condaFiles)
        request.condaChannel = installed.condaChannel;
    if (installed.adopted ? kind == Kind::None || !(record || request.useExisting) : installed.python.isNull())
        return;
    if (installed.adopted || kind == Kind::Conda) {
        installed.interpreter = inspectOwnPython(input, task);
        installed.python = installed.interpreter->version;
        input.machine.pythons.prepend(*installed.interpreter);
    } else if (installed.lock.isEmpty() && environment::packages(env).isEmpty()) {
        return; // a venv that holds nothing yet can still be made again on another Python
    } else if (request.pythonPath.isEmpty()) {
        if (const Python own = inspectPython(platform::pythonIn(env), task); own.problem.isEmpty())
            input.machine.pythons.prepend(own);
    }
    const auto isTorch = [](const LockedWheel& wheel) { return wheel.fileName.startsWith("torch-"); };
    if (installed.adopted || installed.torch.isNull() || std::ranges::none_of(installed.lock, isTorch) ||
        !environment::isIntact(env, installed))
        readBuild(installed, input);
    // A companion that is there has to follow torch, asked for or not.
    for (const auto& [name, version] :
         {std::pair("torchvision", installed.torchvision), std::pair("torchaudio", installed.torchaudio)}) {
        if (installed.adopted && !version.isNull() && !request.wants(name))
            request.packages << name;
    }
    input.installed = installed;
}

bool isDamaged(const QString& name, const Package& package, const Installed& record) {
    for (const LockedWheel& wheel : record.lock) {
        const WheelName locked = WheelName::parse(wheel.fileName).value_or(WheelName());
        if (locked.package == name && wheel.sha256.isEmpty() && record.torch.isNull())
            return true;
        if (locked.package == name && environment::isAsInstalled(package, wheel))
            return false;
    }
    const environment::Survey found = environment::survey(package);
    return found.cut || !found.missing.isEmpty();
}

QString variantOf(const QString& name, const Package& package) {
    static const QRegularExpression tag(R"(\+(cpu|cu\d+|rocm|xpu))");
    static const QRegularExpression cuda(R"(^cuda\b[^=\n]*= *(?:None|['"](\d+)\.(\d+)|(\d+)0(\d)0\b))",
                                         QRegularExpression::MultilineOption);
    if (const auto match = tag.match(package.version); match.hasMatch())
        return match.captured(1);
    const auto match = cuda.match(readFile(QFileInfo(package.distInfo).path() + '/' + name + "/version.py"));
    const QString digits = match.capturedTexts().mid(1).join("");
    if (!match.hasMatch())
        return {};
    return digits.isEmpty() ? "cpu" : "cu" + digits;
}

std::optional<Error> whyBusy(const QString& env, const QStringList& packages) {
    QStringList folders;
    for (const QString& site : platform::sitePackagesIn(env)) {
        for (QString name : packages + QStringList{"torch"})
            folders << QFileInfo(site + '/' + name.replace('-', '_')).canonicalFilePath();
    }
    folders.removeAll(QString());
    const QStringList users = folders.isEmpty() ? QStringList() : platform::libraryUsers(folders);
    if (users.isEmpty())
        return std::nullopt;
    return Error(
        "environment-in-use",
        Text::tr("The environment's packages are in use by: %1. They were left as they are.").arg(users.join(", ")),
        Text::tr("Close that Python, and any notebook, editor or web interface that runs it, then try again."));
}

QString closedPathFile(const QString& env) {
    static const QRegularExpression opens(R"(^(import site|(\.[\\/])?lib[\\/]site-packages[\\/]?)\s*$)",
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    const QString file = QDir(env).entryInfoList({"python*._pth"}, QDir::Files).value(0).filePath();
    return file.isEmpty() || decodeText(readFile(file)).contains(opens) ? QString() : file;
}

void openPathFile(const QString& env, Journal& journal) {
    if (const QString file = closedPathFile(env); !file.isEmpty())
        journal.writeFile(file, readFile(file).trimmed() + "\r\nimport site\r\n");
}

} // namespace ts
