// A folder of PCs' reports as one table.
#pragma once

#include "model/text.h"

#include <QJsonArray>

namespace ts::bundle {

struct LabReport {
    /// One for each file, by host name. The keys are those of `columns`.
    QList<QVariantMap> rows;

    /// Each column's JSON key with its heading.
    static QList<std::pair<QString, Text>> columns();
    qsizetype succeeded() const;
    /// In UTF-8 with a BOM, which Excel needs. No cell can be taken for a formula.
    QByteArray toCsv() const;
};

/// A file that is no report gets a row that says so. Throws a usage Error for a folder without any.
LabReport readLabReports(const QString& folder);

} // namespace ts::bundle
