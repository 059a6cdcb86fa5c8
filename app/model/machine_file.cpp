// Reads machine files, forgiving what people do when they type one.
#include "model/error.h"
#include "model/json.h"
#include "model/machine.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace ts {
namespace {

[[noreturn]] void refuse(const Text& message) {
    throw Error::usage("bad-machine-file", message,
                       Text::tr("Correct the file, or write a new one on that PC with “torchsetup probe --json”."));
}

/// Quotes bare numbers, which keeps 3.10 from becoming 3.1, and drops comments and trailing commas.
QString strictJson(QString text) {
    if (!text.contains('"'))
        text.replace(QRegularExpression("[“”'＂]"), "\"");
    static const QRegularExpression token(
        R"re(("(?:[^"\\]++|\\.)*+")|(-?\d[\d.]*+(?:[eE][+-]?\d++)?)|//[^\n]*+|[,，](?=\s*+[\]}])|([，：\x{a0}\x{3000}]))re");
    QString result;
    qsizetype copied = 0;
    for (const auto& match : token.globalMatch(text)) {
        result += QStringView(text).mid(copied, match.capturedStart() - copied);
        result += match.capturedLength(2) > 0 ? '"' + match.captured(2) + '"' : match.captured(1);
        result += match.captured(3).normalized(QString::NormalizationForm_KC);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

QJsonValue field(const QJsonObject& object, const QString& name) {
    for (auto it = object.begin(); it != object.end(); ++it) {
        if (it.key().trimmed().remove('_').compare(name, Qt::CaseInsensitive) == 0)
            return it.value();
    }
    return QJsonValue::Undefined;
}

QString textField(const QJsonObject& object, const QString& name) {
    const QJsonValue value = field(object, name);
    if (value.isArray() || value.isObject() || value.toBool())
        refuse(Text::tr("“%1” in the machine file must be a word or a number.").arg(name));
    const QString text = value.toString().normalized(QString::NormalizationForm_KC).simplified();
    return QStringList{"none", "null", "n/a", "无"}.contains(text, Qt::CaseInsensitive) ? QString() : text;
}

Version versionField(const QJsonObject& object, const QString& name) {
    static const QRegularExpression prefix(R"(^(python|v|r)\s*)", QRegularExpression::CaseInsensitiveOption);
    const QString text = textField(object, name);
    Version version(QString(text).remove(prefix));
    if (!text.isEmpty() && version.isNull())
        refuse(Text::tr("“%1” in the machine file is “%2”, which is not a version.").arg(name, text));
    return version;
}

Presence presenceField(const QJsonObject& object, const QString& name, bool found) {
    if (found)
        return Presence::Present;
    return textField(object, name) == "unknown" ? Presence::Unknown : Presence::Absent;
}

void readSystem(const QJsonObject& root, Machine& machine) {
    static const QRegularExpression distribution("linux|ubuntu|debian|centos|fedora|rhel|rocky");
    const QString os = textField(root, "os").toLower();
    machine.osVersion = textField(root, "osVersion");
    if (os.startsWith("win"))
        machine.os = Os::Windows;
    else if (os.contains(distribution))
        machine.os = Os::Linux;
    else
        refuse(Text::tr("“os” in the machine file must be “windows” or “linux”."));
    if (machine.osVersion.isEmpty() && os.contains(' '))
        machine.osVersion = textField(root, "os");
    else if (machine.os == Os::Linux && os != "linux" && !Version(machine.osVersion).isNull())
        machine.osVersion.prepend(os + ' ');
    if (const QString architecture = textField(root, "architecture").toLower();
        architecture.contains("arm") || architecture.contains("aarch") || architecture == "x86" ||
        architecture == "i386")
        machine.architecture = architecture;
    machine.glibc = versionField(root, "glibc");
    machine.vcRuntime = versionField(root, "vcRuntime");
    if (!machine.vcRuntime.isNull() || textField(root, "vcRuntimeStatus") == "absent")
        machine.vcRuntimePresence = machine.vcRuntime.isNull() ? Presence::Absent : Presence::Present;
    machine.longPaths = field(root, "longPaths").toBool(true);
    machine.restartPending = field(root, "restartPending").toBool();
}

void readGpus(const QJsonObject& root, Machine& machine) {

    QJsonValue gpus = field(root, "gpus");
    if (gpus.isUndefined())
        gpus = field(root, "gpu");
    if (gpus.isUndefined())
        refuse(Text::tr("The machine file has no “gpus” list. For a PC without an NVIDIA card, write \"gpus\": []."));
    for (const QString& name : json::strings(field(root, "otherGpus")))
        machine.otherGpus << Device::ofOtherMaker(name);
    const QJsonArray entries = gpus.isArray() || gpus.isNull() ? gpus.toArray() : QJsonArray{gpus};
    for (const QJsonValue entry : entries) {
        const QJsonObject object = entry.isObject() ? entry.toObject() : QJsonObject{{"name", entry}};
        Device gpu{textField(object, "name"), versionField(object, "computeCapability"),
                   textField(object, "pciId").toLower(), textField(object, "memoryBytes").toLongLong()};
        // "86" is how nvcc spells 8.6.
        if (gpu.capability.size() == 1) {
            const int number = gpu.capability.part(0);
            gpu.capability = number >= 20 ? Version(number / 10, number % 10) : Version(number, 0);
        }
        if (gpu.name.isEmpty() && gpu.capability.isNull() && gpu.pciId.isEmpty())
            refuse(Text::tr("A card in the machine file has neither a name nor a compute capability."));
        if (const Device other = Device::ofOtherMaker(gpu.name); other.vendor != Device::Vendor::Other)
            machine.otherGpus << other;
        else
            machine.gpus << gpu;
    }
    machine.gpuPresence = presenceField(root, "gpuStatus", !machine.gpus.isEmpty());
}

void readDriver(const QJsonObject& root, Machine& machine) {
    Driver& driver = machine.driver;
    driver.version = versionField(root, "driver");
    if (driver.version.size() == 4)
        driver.version = driverFromWindowsVersion(driver.version);
    if (!driver.version.isNull() && driver.version.part(0) < 100) {
        refuse(Text::tr("“driver” in the machine file is %1, which looks like a CUDA version. A driver version looks "
                        "like 560.94.")
                   .arg(driver.version));
    }
    driver.presence = presenceField(root, "driverStatus", !driver.version.isNull());
    driver.cuda = versionField(root, "driverCuda");
    driver.problem = textField(root, "driverProblem");
}

void readSoftware(const QJsonObject& root, Machine& machine) {
    machine.pythons = json::list(field(root, "pythons"), [](const QJsonObject& object) {
        return Python{.path = textField(object, "path"),
                      .version = versionField(object, "version"),
                      .problem = textField(object, "problem"),
                      .vcRuntime = versionField(object, "vcRuntime")};
    });
    const Version python = versionField(root, "python");
    if (!python.isNull() &&
        std::ranges::none_of(machine.pythons, [&](const Python& p) { return p.version.startsWith(python); }))
        machine.pythons.prepend({.version = python});
    machine.toolkits = json::list(field(root, "toolkits"), [](const QJsonObject& object) {
        return Toolkit{textField(object, "path"), versionField(object, "version")};
    });
    machine.cudnns = json::list(field(root, "cudnn"), [](const QJsonObject& object) {
        return Cudnn{textField(object, "path"), versionField(object, "version")};
    });
}

} // namespace

Version driverFromWindowsVersion(const Version& version) {
    if (version.size() != 4)
        return {};
    const QString digits =
        (QString::number(version.part(2)) + QString::number(version.part(3)).rightJustified(4, '0')).right(5);
    return Version(digits.left(3) + '.' + digits.mid(3));
}

Machine parseMachine(const QString& text) {
    const QByteArray strict = strictJson(text).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(strict, &error);
    if (error.error != QJsonParseError::NoError)
        refuse(Text::tr("The machine file is not valid JSON near line %1.")
                   .arg(strict.left(error.offset).count('\n') + 1));
    if (!document.isObject())
        refuse(Text::tr("The machine file must describe one machine, between { and }."));
    const QJsonObject root = document.object();
    if (versionField(root, "format").part(0) > 1) {
        throw Error::usage("newer-format", Text::tr("The machine file was written by a newer TorchSetup."),
                           Text::tr("Use the newest TorchSetup."));
    }
    Machine machine;
    readSystem(root, machine);
    readGpus(root, machine);
    readDriver(root, machine);
    readSoftware(root, machine);
    return machine;
}

} // namespace ts
