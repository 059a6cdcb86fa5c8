#include "project/requirements.h"

#include "model/error.h"
#include "model/wheel.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace ts {
namespace {

constexpr int mostFiles = 20;

[[noreturn]] void refuseRequirements(const Text& message) {
    throw Error::usage(
        "bad-requirements", message,
        Text::tr("Give a requirements.txt or an environment.yml that names torch, or pin it with --torch."));
}

class Reader {
public:
    explicit Reader(Os os) : m_os(os) {}

    Request pins;
    QStringList packages;

    void readFile(const QString& path) {
        static const QRegularExpression yaml(R"(^["']?dependencies["']?\s*:)",
                                             QRegularExpression::MultilineOption |
                                                 QRegularExpression::CaseInsensitiveOption);
        if (++m_files > mostFiles)
            refuseRequirements(Text::tr("%1 includes itself, or more than 20 other files.").arg(nativePath(path)));
        QString text = readUserFile(path).normalized(QString::NormalizationForm_KC);
        if (text.contains(yaml)) {
            readEnvironment(text, path);
            return;
        }
        for (const QString& line : text.remove("\\\n").split('\n'))
            readPipLine(line, path);
    }

private:
    void readEnvironment(QString text, const QString& path) {
        try {
            for (const auto& section : YAML::Load(text.replace('\t', "  ").toStdString())) {
                if (QString::fromStdString(section.first.Scalar()).toLower() != "dependencies")
                    continue;
                for (const YAML::Node& entry : section.second) {
                    readRequirement(QString::fromStdString(entry.Scalar()).section("::", -1));
                    const YAML::Node pip = entry.IsMap() ? entry["pip"] : YAML::Node();
                    for (const YAML::Node& line : pip)
                        readPipLine(QString::fromStdString(line.Scalar()), path);
                }
            }
        } catch (const YAML::Exception& error) {
            refuseRequirements(
                Text::tr("%1 is not valid YAML near line %2.").arg(nativePath(path), error.mark.line + 1));
        }
    }

    void readPipLine(QString line, const QString& path) {
        static const QRegularExpression comment(R"((^|\s)#.*|\s--hash[= ]\S+)");
        static const QRegularExpression include(R"(^(?:-[rc]|--requirement|--constraint)[\s=]*(?:file:)?(.+))");
        static const QRegularExpression variantFolder(R"(/(cu\d{2,3}|cpu)(/|\s|$))");
        line = line.remove(comment).trimmed();
        if (const auto match = include.match(line); match.hasMatch()) {
            readFile(QFileInfo(path).dir().filePath(match.captured(1)));
            return;
        }
        if (line.isEmpty() || !markerHolds(line.section(';', 1)))
            return;
        line = line.section(';', 0, 0).trimmed();
        // An index named in the file only tells the variant; nothing is fetched from it.
        if (const auto match = variantFolder.match(line); match.hasMatch() && pins.backend.isEmpty())
            pins.backend = Backend(match.captured(1));
        if (const auto wheel = WheelName::parse(line.section('#', 0, 0).section('/', -1)))
            readRequirement(wheel->package + "==" + wheel->fullVersion);
        else if (!line.startsWith('-'))
            readRequirement(line.section('@', 0, 0));
    }

    /// Judges the tests of the system in a marker; any other test counts as true.
    bool markerHolds(const QString& marker) const {
        static const QRegularExpression test(R"((?:sys_platform|platform_system|os_name)\s*(==|!=)\s*["'](\w+))");
        const QStringList ours =
            m_os == Os::Windows ? QStringList{"win32", "windows", "nt"} : QStringList{"linux", "linux2", "posix"};
        return std::ranges::any_of(marker.toLower().split(" or "), [&](const QString& alternative) {
            for (const auto& match : test.globalMatch(alternative)) {
                if (ours.contains(match.captured(2)) != (match.captured(1) == "=="))
                    return false;
            }
            return true;
        });
    }

    /// "torch==1.12.1+cu113", "pytorch=1.12.1=py3.8_cuda11.3_0" or "pytorch 1.12.1 py3.8_cpu_0".
    void readRequirement(const QString& line) {
        static const QRegularExpression parts(R"(^([a-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*\(?(.*?)\)?$)");
        static const QRegularExpression condaBuild(R"((?<=[\d*])(?:=|\s+)([a-z0-9*][^\s,]*).*$)");
        static const QRegularExpression cudaInBuild(R"(cuda_?(\d+)\.?(\d)(?!\d)|cpu)");
        const auto match = parts.match(line.trimmed().toLower());
        const QString name = normalizedPackage(match.captured(1));
        const QString build = condaBuild.match(match.captured(2)).captured(1);
        QString spec = match.captured(2).remove(condaBuild).remove(' ');
        if (spec == "*" || spec == "=*")
            spec.clear();
        if (name == "torch" || name == "pytorch" || name == "pytorch-gpu" || name == "pytorch-cpu") {
            packages << "torch";
            if (const auto cuda = cudaInBuild.match(name + build); cuda.hasMatch())
                pins.backend = parseBackend(cuda.captured());
            pinTorch(pins, spec);
        } else if (name == "torchvision" || name == "torchaudio") {
            packages << name;
            pins.requirements[name] = VersionSpec(spec.section('+', 0, 0));
            if (spec.contains('+') && pins.backend.isEmpty())
                pins.backend = parseBackend(spec.section('+', 1));
        } else if (name == "numpy") {
            pins.requirements["numpy"] = pins.pin("numpy").intersected(VersionSpec(spec.section('+', 0, 0)));
        } else if (name == "python") {
            // A project needs its series of Python; the exact patch release is seldom to be had.
            const Version exact(QString(spec).remove('='));
            pins.python = VersionSpec(exact.size() > 2 ? exact.series().str() : spec);
        } else if (name == "cpuonly") {
            pins.backend = Backend("cpu");
        } else if (name == "cudatoolkit" || name == "pytorch-cuda") {
            if (const Version cuda(spec.remove('=').remove(".*")); cuda.size() > 1 && pins.backend.isEmpty())
                pins.backend = parseBackend(cuda.series().str());
        } else if (!name.isEmpty() && name != "pip") {
            pins.otherRequirements << name;
        }
    }

    Os m_os;
    int m_files = 0;
};

} // namespace

Backend parseBackend(const QString& text) {
    static const QRegularExpression cuda(R"(^\+?(?:cu(?:da)?[ _-]?)?(\d{1,2})\.?(\d)$)");
    const QString lower = text.trimmed().toLower();
    if (lower == "cpu")
        return Backend(lower);
    if (const auto match = cuda.match(lower); match.hasMatch() && match.captured(1).toInt() > 0)
        return Backend("cu" + match.captured(1) + match.captured(2));
    throw Error::usage("bad-variant", Text::tr("“%1” is not a variant that TorchSetup installs.").arg(text),
                       Text::tr("Write cpu, or a CUDA variant such as cu126."));
}

void pinTorch(Request& request, const QString& text) {
    request.requirements["torch"] = request.pin("torch").intersected(VersionSpec(text.section('+', 0, 0)));
    if (text.contains('+'))
        request.backend = parseBackend(text.section('+', 1));
}

Request withRequirements(Request request, const QString& file, const Machine& machine, const Version& /*python*/) {
    Reader reader(machine.os);
    reader.readFile(file);
    if (reader.packages.isEmpty())
        refuseRequirements(Text::tr("%1 names none of torch, torchvision and torchaudio.").arg(nativePath(file)));
    const Request& pins = reader.pins;
    // The file's companions and variant go with the file's torch, not with one chosen in its place.
    if (request.pin("torch").isEmpty()) {
        request.requirements["torch"] = pins.pin("torch");
        request.requirements["torchvision"] = pins.pin("torchvision");
        request.requirements["torchaudio"] = pins.pin("torchaudio");
        if (request.backend.isEmpty())
            request.backend = pins.backend;
    }
    if (request.python.isEmpty() && request.pythonPath.isEmpty())
        request.python = pins.python;
    if (request.packages.isEmpty() && reader.packages.contains("torchaudio"))
        request.packages = {"torch", "torchvision", "torchaudio"};
    request.requirements["numpy"] = pins.pin("numpy");
    request.otherRequirements = pins.otherRequirements;
    request.requirementsFile = file;
    return request;
}

} // namespace ts
