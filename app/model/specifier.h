// Versions of any package on an index. Unlike `Version`, these tell a post-release from its release, which some
// add-ons need: xformers 0.0.28 and 0.0.28.post3 are made for different releases of torch.
#pragma once

#include <QString>

#include <array>

namespace ts {

/// Sorts as PEP 440 does, but that all pre-releases of one release are equal. The local part is ignored.
using VersionKey = std::array<qint64, 8>;
VersionKey versionKey(const QString& version);
bool isPreRelease(const QString& version);

/// Whether a specifier as pip spells it, such as ">=1.2,!=1.4.*", allows the version. An empty one allows all.
bool allows(const QString& specifier, const QString& version);
/// The version that the specifier fixes with "==", if it does. "==1.2.*" fixes none.
QString exactVersion(const QString& specifier);
/// Whether some version is allowed by both.
bool overlap(const QString& first, const QString& second);
/// The versions that it names.
QStringList versionsIn(const QString& specifier);
/// Without any "+cu118".
QString withoutLocal(QString specifier);

} // namespace ts
