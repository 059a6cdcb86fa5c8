// The list of environments, read from their files alone. No program is started.
#pragma once

#include "journal/known.h"
#include "model/environment.h"

namespace ts {

struct ListedEnvironment {
    /// `Moved` lies elsewhere than where it was made. `Broken` has lost its Python, or has a record that we cannot
    /// read.
    enum class State { Ready, Missing, Moved, Broken };

    QString folder;
    State state = State::Ready;
    bool isOurs = false;
    bool isKnown = false; ///< TorchSetup made or changed it
    Version python;
    QString torch;
    Backend backend;
    journal::LastVerification verification;
    bool isGuarded = false;
    EnvironmentSettings settings;
    qint64 bytes = -1; ///< until it has been measured

    /// Reads the size of every file, which takes a moment.
    void measure();
    QString name() const { return environmentName(folder); }
    /// What it computes on: as verified, or else as its build says.
    Text device() const;
    /// What is wrong with it, or else its last verification.
    Text status() const;
    /// What to do about a state other than `Ready`.
    Text advice() const;
    QJsonObject toJson() const;
};

/// Those that TorchSetup made or changed, by name.
QList<ListedEnvironment> listKnownEnvironments();
/// The others that lie in the usual places.
QList<ListedEnvironment> listOtherEnvironments(const QList<ListedEnvironment>& known);

} // namespace ts
