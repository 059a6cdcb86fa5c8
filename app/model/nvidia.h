#pragma once
// The full profile: what the user asks of NVIDIA's software, and what is planned for it.

#include "model/text.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace ts {

/// An environment variable as Windows stores it.
struct StoredVariable {
    enum class Scope { User, Machine };

    QString value;           ///< unexpanded
    bool expandable = false; ///< REG_EXPAND_SZ

    bool operator==(const StoredVariable&) const = default;
};

struct VariableChange {
    QString name;
    std::optional<StoredVariable> before; ///< absent when it is not set
    std::optional<StoredVariable> after;
    StoredVariable::Scope scope = StoredVariable::Scope::User;

    bool isPath() const { return name.compare("Path", Qt::CaseInsensitive) == 0; }
};

struct NvidiaRequest {
    bool full = false; ///< the Toolkit, cuDNN and the variables

    QString driverInstaller;
    QString cudaRoot;
    QString cudaInstaller;
    QString cudaRoute;      ///< "archives", "installer", "wheels", "conda", or empty to leave it to the plan
    QStringList components; ///< groups of the catalog's; empty for the usual ones
    QString cudnnArchive;
    bool cudnnSubfolder = false;
    QString url;
    bool machineScope = false;
    bool fetchesCompiler = true; ///< where no installed one suits
    bool skipsCudnn = false;     ///< NVIDIA's site has failed this run, and PyTorch's own cuDNN has to do
};

struct NvidiaPlan {
    enum class Route { None, Existing, Archives, Installer, Wheels, Conda };

    Text whyDriver;
    Version leastDriver;   ///< null when the driver stays
    Version driverBelow;   ///< null when the newest will do
    int driverBranch = 0;  ///< the last that supports the cards, or 0
    QString driverCommand; ///< on Linux, for the user to run

    Version cuda;
    Route route = Route::None;
    QString cudaRoot;
    QString cudaInstaller; ///< its file name
    QStringList components;
    Version cudnn;
    QString cudnnRoot;
    QString cudnnArchive; ///< the user's; empty when it is downloaded
    QList<VariableChange> variables;
    QString sourcedFile; ///< on Linux, what sets the variables
    QStringList terms;   ///< addresses of NVIDIA's terms that the user must accept
    qint64 downloadBytes = 0;
    QMap<QString, qint64> unpackedBytes; ///< by step, an estimate of what its download unpacks to

    /// Whether we put the Toolkit into its folder ourselves, so that undo can take it out.
    bool isUnpacked() const { return route == Route::Archives || route == Route::Wheels || route == Route::Conda; }
    bool accepts(const Version& driver) const {
        return driver >= leastDriver && (driverBelow.isNull() || driver < driverBelow);
    }
};

} // namespace ts
