#pragma once

#include "model/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ts::doctor {

/// What software can do about a fault.
struct Remedy {
    enum class Kind {
        None,
        Packages,      ///< keep torch's build, and put right whatever is missing or does not fit it
        NewerRelease,  ///< the same variant, in the last release of its series
        OtherBuild,    ///< the build that suits the machine
        Runtime,       ///< Microsoft's Visual C++ runtime
        SetAside,      ///< `subject` is a folder to clear away
        Rename,        ///< `subject` is a file that hides a package
        UnsetVariable, ///< `subject` is the variable's name
        LeavePath      ///< `subject` is a folder to take off PATH
    };
    Kind kind = Kind::None;
    QString subject;

    bool operator==(const Remedy&) const = default;
};

/// One finding: a cause of resources/doctor/causes.json, and why we think so.
struct Fault {
    QString cause;
    Text evidence;
    Remedy remedy;
    QStringList rivals;   ///< other causes that fit the same text
    QString python;       ///< the interpreter of the environment that it was found in
    Text ownFix;          ///< where the facts allow a more exact one than the cause's
    bool isFound = false; ///< the file at fault is known, so the explanation need not guess at it

    Text title() const;
    /// The title, marked where it is one guess of several.
    Text heading() const;
    Text explanation() const;
    Text fix() const;
    bool isAutomatic() const { return remedy.kind != Remedy::Kind::None; }
    QJsonObject toJson() const;
};

using Faults = QList<Fault>;

inline bool hasCause(const Faults& faults, const QString& cause) {
    return containsBy(faults, cause, &Fault::cause);
}
QJsonArray toJson(const Faults& faults);
QStringList knownCauses();
/// The cause behind one of our own error codes; empty when there is none.
QString causeOfCode(const QString& code);

} // namespace ts::doctor
