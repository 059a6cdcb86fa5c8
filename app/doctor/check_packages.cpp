#include "doctor/checks.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts::doctor {
namespace {

const Remedy mendPackages{Remedy::Kind::Packages};

bool accepts(const QString& requirement, const Version& release) {
    static const QRegularExpression local(R"(\+[\w.]+|(\.dev|a|b|rc)\d+)");
    try {
        return VersionSpec(QString(requirement).remove(local).trimmed()).contains(release);
    } catch (const Error&) {
        return true; // verification judges it
    }
}

Text whyMismatched(const Patient& patient, const QString& name) {
    const InstalledPackage torch = patient.env.torch();
    const InstalledPackage companion = patient.env.packages.value(name);
    if (!companion.isPresent())
        return {};
    if (!companion.needsTorch.isEmpty() && !accepts(companion.needsTorch, torch.release()))
        return Text::tr("%1 %2 needs torch%3, and torch is %4.")
            .arg(name, companion.fullVersion, companion.needsTorch, torch.fullVersion);
    if (!patient.failed(name))
        return {};
    if (!companion.backend.isEmpty() && !torch.backend.isEmpty() && companion.backend != torch.backend)
        return Text::tr("%1 is built for %2, and torch for %3.")
            .arg(name, companion.backend.tag(), torch.backend.tag());
    const CatalogBuild* build = patient.release();
    const Version partner =
        build == nullptr ? Version() : (name == "torchvision" ? build->torchvision : build->torchaudio);
    if (partner.isNull() || partner.series() == companion.release().series())
        return {};
    return Text::tr("torch %1 goes with %2 %3, and %4 is installed.")
        .arg(torch.fullVersion, name, partner, companion.fullVersion);
}

} // namespace

bool Patient::failsToRun() const {
    return std::ranges::any_of(verification.checks,
                               [](const Check& check) { return !check.ok && check.id != "files"; });
}

bool Patient::failed(const QString& id) const {
    return std::ranges::any_of(verification.checks, [&](const Check& check) { return !check.ok && check.id == id; });
}

Faults checkCompanions(const Patient& patient) {
    Faults faults;
    const InstalledPackage numpy = patient.env.packages.value("numpy");
    const CatalogBuild* build = patient.release();
    const bool numpyWorks = std::ranges::any_of(patient.verification.checks,
                                                [](const Check& check) { return check.ok && check.id == "numpy"; });
    if (build != nullptr && build->pins.contains("numpy<2") && numpy.release() >= Version(2, 0) && !numpyWorks) {
        faults << Fault{"numpy-abi",
                        Text::tr("torch %1 is built for NumPy 1, and NumPy is %2.")
                            .arg(patient.env.torch().fullVersion, numpy.fullVersion),
                        mendPackages};
    }
    for (const char* name : {"torchvision", "torchaudio"}) {
        if (const Text why = whyMismatched(patient, name); !why.isEmpty())
            faults << Fault{"companion-mismatch", why, mendPackages};
    }
    return faults;
}

Faults checkFiles(const Patient& patient) {
    const auto files = std::ranges::find(patient.verification.checks, "files", &Check::id);
    Faults faults;
    if (files != patient.verification.checks.end() && !files->ok) {
        static const QRegularExpression library(R"(\.(dll|pyd|so[.\d]*) )");
        const bool isLibrary = files->detail.english().contains(library);
        faults << Fault{.cause = isLibrary ? "dll-dependency-missing" : "package-damaged",
                        .evidence = files->detail,
                        .remedy = mendPackages,
                        .ownFix = Text::tr("Install the package again."),
                        .isFound = true};
    }
    // Some official wheels record wrong sizes, so only cuDNN's are compared, and only after a failure.
    for (const QString& file : patient.failsToRun() ? survey(patient.env.torch()).resized : QStringList()) {
        if (QFileInfo(file).fileName().contains("cudnn") && !hasCause(faults, "cudnn-conflict"))
            faults << Fault{"cudnn-conflict",
                            Text::tr("%1 is not the file that torch came with.").arg(nativePath(file)), mendPackages};
    }
    return faults;
}

} // namespace ts::doctor
