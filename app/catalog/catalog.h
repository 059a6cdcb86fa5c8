#pragma once

#include "model/build.h"
#include "model/machine.h"

#include <QDate>
#include <QRegularExpression>

#include <optional>

namespace ts {

struct PythonRange {
    Version oldest;
    Version newest;
    bool contains(const Version& python) const { return oldest <= python.series() && python.series() <= newest; }
};

/// What is known of one build on one system.
struct CatalogBuild : Build {
    Os os = Os::Windows;

    Version torchvision;
    Version torchaudio;
    Version cudnn;
    QString folder; ///< on PyTorch's index
    PythonRange python;
    QList<Version> archs; ///< capabilities with compiled kernels; PTX is not counted
    QStringList targets;  ///< the same for AMD and Intel, by the names of their architectures
    QStringList lacks;    ///< companions that were never built for it
    QStringList pins;
    QString broken; ///< a library that it needs and does not ship
    Version glibc;
    Version vcRuntime;
    bool untagged = false;       ///< its version has no "+variant"
    bool general = false;        ///< it is what the general index serves as plain "torch"
    bool experimental = false;   ///< the same release's other variants come first
    bool unconfirmed = false;    ///< planned only when an index shows it
    bool needsWindows11 = false; ///< its makers name no older Windows
    bool guess = false;          ///< not in the catalog at all

    bool hasKernelsFor(const Version& capability) const;
    Family family() const { return familyOf(torch, torchvision, torchaudio); }
};

struct CudaRelease {
    Version version;
    QMap<Os, Version> driver; ///< the one that it came with
    QMap<Os, Version> floor;  ///< the oldest that it runs on
};

struct Generation {
    QString name;
    Version capability;
    QStringList pci; ///< "1b00-1d56", or one id
    Version firstDriver;
    Version firstCuda;
    QString lastBranch;  ///< empty while new drivers support it
    Version driverBelow; ///< the first driver number past that branch

    bool supports(const Version& driver) const {
        return driver >= firstDriver && (driverBelow.isNull() || driver < driverBelow);
    }
};

struct Card {
    QString pciId;
    QString name;
    Version capability;
};

/// A kind of AMD or Intel GPU that builds have kernels for, or lack them.
struct Architecture {
    QString name; ///< "gfx1100" or "bmg"
    Device::Vendor vendor = Device::Vendor::Other;
    QStringList pci;             ///< "7448-745e", or one id
    QRegularExpression products; ///< finds their names; kept, since it is slow to compile
    QString passesFor;           ///< an architecture whose kernels it can run, when ROCm is told to on Linux
    bool isIntegrated = false;
};

struct StandalonePython {
    Os os = Os::Windows;
    Version version;
    QString path; ///< under a source's Python address
    QString sha256;
};

struct Source {
    QString name;
    bool origin = false; ///< its hashes are preferred
    int connections = 2;
    bool flat = false; ///< one page per variant, not one per package
    QString torch;
    QString general;
    QString python;
    QString pythonInstallers;
    QString conda;
    QString amd;             ///< an index of AMD's own builds
    QStringList hosts;       ///< its other host names, each with all names below it
    int rangesPerSecond = 0; ///< set for a mirror that counts requests for ranges, and allows one at a time per file
    int rangeBurst = 0;      ///< how many of them may come at once before that
};

struct OldWindows {
    Version newestTorch;
    QStringList brokenTorch;
    Version newestCuda;
    Version newestPython;
    QString lastBranch;
    Version driverBelow;
};

/// All that is known of versions, as docs/design/catalog.md describes it.
struct Catalog {
    QList<CatalogBuild> builds;      ///< for the CPU and CUDA, newest first
    QList<CatalogBuild> otherBuilds; ///< for ROCm and XPU, newest first
    QList<Architecture> architectures;
    QList<CudaRelease> cuda;
    QList<Generation> generations;
    QList<Card> cards;
    QList<StandalonePython> pythons; ///< newest first
    QList<std::pair<Version, PythonRange>> numpy;
    QList<Source> sources;
    QStringList vcRuntimeUrls;
    QList<std::pair<QString, Version>> distributions; ///< a pattern for its name, and its glibc
    OldWindows oldWindows;
    Version preferredPython;
    QStringList avoidedPythons;
    QMap<QString, qint64> sizes;
    QDate date;           ///< when its builds were last refreshed
    QJsonObject sections; ///< all of them as they were read, for those that only one part of the program uses
    QString file;         ///< the user's catalog, if one was given

    /// The built-in catalog, with the sections of `file` in place of its own. Throws a usage Error.
    static Catalog load(const QString& file = {});

    /// Null when there is none. With an empty backend, any build of that release.
    const CatalogBuild* find(Os os, const Build& build) const;
    /// Null for a card whose architecture is not known, or is newer than the catalog.
    const Architecture* architecture(const Device& card) const {
        return findBy(architectures, card.architecture, &Architecture::name);
    }
    /// Whether some ROCm or XPU build for that system has.
    bool hasKernelsFor(const Device& card, Os os) const;
    /// The first release of that series, or the nearest below for one that is newer than the catalog.
    const CudaRelease& cudaRelease(const Version& series) const;
    /// Null for a GPU that is newer than the catalog.
    const Generation* generation(const Version& capability) const;
    std::optional<StandalonePython> standalone(Os os, const Version& series) const;
    /// Null for a current one.
    Version glibcOf(const Machine& machine) const;
};

// ---- cards.cpp
/// The card with its name and capability filled in from whichever of name and PCI id it has. A card that is
/// newer than the catalog keeps a null capability. Throws a usage Error for an unknown or ambiguous name.
Device identify(Device gpu, const Version& driver, const Catalog& catalog);

// ---- other_cards.cpp
/// The same for an AMD or Intel card and its architecture, which stays empty where nothing tells it.
Device identifyOther(Device gpu, const Catalog& catalog);
/// Of such a card, by its PCI id or else by its name; empty when neither tells.
QString architectureOf(const Device& gpu, const Catalog& catalog);

} // namespace ts
