#pragma once
// Fetches all that one machine needs, without installing any of it.

#include "model/manifest.h"
#include "steps/proposal.h"

namespace ts::bundle {

struct NamedMachine {
    QString name;
    Machine machine;
};

/// A file that is to go into a bundle. Its `file.path` is only a wish until all are known.
struct Item {
    BundleFile file;
    QString source;   ///< where it is now
    QByteArray bytes; ///< or its content
};

struct Gathered {
    BundleTarget target; ///< without its files
    Plan plan;
    QList<Item> items;
};

/// An item for a file on disk, hashed unless its hash is given.
Item itemFor(const QString& source, const QString& path, const QString& role, const QString& sha256, const Task& task);

/// `host` is a Python that runs on this PC. Throws Error.
Gathered gather(const std::shared_ptr<const Catalog>& catalog, const NamedMachine& machine, const Request& request,
                bool wheelsOnly, const Python& host, const Task& task);

} // namespace ts::bundle
