#pragma once
// Makes an offline bundle on a connected PC.

#include "bundle/gather.h"

namespace ts::bundle {

struct Order {
    QList<NamedMachine> machines;
    Request request;
    QString out; ///< a folder, or a file that ends in .zip
    bool wheelsOnly = false;
    Program running = Program::None;
    /// Gets what a project needs the user's consent to. It returns to give it, or throws.
    std::function<void(const QList<Text>&)> consent;
};

struct Made {
    QString path;
    Manifest manifest;
    QList<Plan> plans;         ///< one for each of the manifest's targets
    QList<QStringList> groups; ///< the names of the machines that are alike, and so were planned once
    QList<Text> lines;         ///< what each group gets
    Text summary;
    QList<Text> nextSteps;

    QJsonObject toJson() const;
};

/// Named after the file, which an Error then names too.
NamedMachine readMachineFile(const QString& path);

/// Throws Error or Cancelled.
Made make(const std::shared_ptr<const Catalog>& catalog, const Order& order, Planner planner, const Task& task);

} // namespace ts::bundle
