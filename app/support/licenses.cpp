#include "support/licenses.h"

#include "support/files.h"

#include <QDir>

namespace ts {

QString licenseNotices() {
    const Text summary = Text::tr(
        "TorchSetup is free software under the MIT licence. It uses Qt %1 (LGPL 3) and the other works whose notices "
        "follow. You may relink it against another Qt: docs/windows.md in its source says how.");
    QString text = summary.arg(QString(qVersion())).str();
    for (const QFileInfo& file : QDir(":/licenses").entryInfoList())
        text += "\n\n======== " + file.fileName() + " ========\n\n" + readFile(file.filePath());
    return text;
}

} // namespace ts
