#include "support/licenses.h"

#include "support/files.h"

namespace ts {

QString licenseNotices() {
    const Text summary = Text::tr(
        "TorchSetup is free software under the MIT licence. It uses Qt %1 (LGPL 3) and the other works whose notices "
        "follow. You may relink it against another Qt: docs/releasing.md in its source says how.");
    return summary.arg(QString(qVersion())).str() + "\n\n" + readFile(":/LICENSES.txt");
}

} // namespace ts
