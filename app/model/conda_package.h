#pragma once

#include "model/build.h"

namespace ts {

/// A conda package, by the name of its file or record: "pytorch-1.2.0-py3.6_cuda10.0.130_cudnn7.6.2_0".
struct CondaPackage {
    QString name;
    QString version;
    QString build;
    QString path;

    /// An empty name when it is none. Also reads names as browsers save them, with " (1)".
    static CondaPackage parse(const QString& path);
    QString stem() const { return name + '-' + version + '-' + build; }
    /// Its name as a wheel: "torch" for "pytorch".
    QString wheelName() const;
    /// The part of the build that names the device, such as "cuda11.8" or "cpu"; empty when none does.
    QString deviceTag() const;
    Backend backend() const;
    /// Null for a package that is tied to no Python.
    Version python() const;
};

/// `Request::condaChannel` for package files on disk.
inline constexpr const char* condaFiles = "files";

} // namespace ts
