#pragma once
// What a cuDNN archive holds, found by its files and not by any one layout.

#include "catalog/catalog.h"
#include "model/task.h"

namespace ts::sys {

struct CudnnArchive {
    QString path;
    Version version;
    Version cuda; ///< one or two parts; null when neither its name nor its folders tell
    Os os = Os::Windows;
    bool otherProcessor = false;
    qint64 unpackedBytes = 0;
    QStringList names;
    QMap<QString, qint64> sizes; ///< of those that are no links
};

/// Reads all of it, once for as long as the file stays the same. Throws a usage Error when it is not cuDNN.
CudnnArchive inspectCudnn(const QString& path, const Task& task);

/// Throws a usage Error unless it goes with this system, Toolkit and cards. Gives the doubts that remain.
QList<Text> checkCudnn(const CudnnArchive& archive, const Catalog& catalog, Os os, const Version& cuda,
                       const QList<Device>& gpus);

/// Where one of its files goes below `root`; empty for one that is not installed.
QString cudnnPlace(const QString& name, const QString& root, const Version& cuda);

} // namespace ts::sys
