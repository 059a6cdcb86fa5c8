#pragma once

#include "model/version.h"

namespace ts {

/// The kind of device that a build of PyTorch computes on. Users and PyTorch's index call it the variant.
class Backend {
public:
    enum class Kind { Unset, Cpu, Cuda, Rocm, Xpu, Unknown };

    Backend() = default;
    /// From a version's local part: "cpu", "cu126", "rocm7.2" or "xpu". Any other text is `Unknown`.
    explicit Backend(const QString& tag);

    Kind kind() const { return m_kind; }
    bool isEmpty() const { return m_kind == Kind::Unset; }
    bool isCpu() const { return m_kind == Kind::Cpu; }
    /// True for builds that the catalog does not cover. We keep one where we find it, and never choose one.
    bool isForeign() const { return m_kind > Kind::Cuda; }
    /// Null unless it is a CUDA backend.
    const Version& cuda() const { return m_cuda; }
    const QString& tag() const { return m_tag; }
    bool operator==(const Backend& other) const { return m_tag == other.m_tag; }

private:
    Kind m_kind = Kind::Unset;
    Version m_cuda;
    QString m_tag;
};

/// One release of PyTorch for one backend.
struct Build {
    Version torch;
    Backend backend;

    /// "2.7.1+cu118".
    QString name() const { return torch.str() + '+' + backend.tag(); }
    const Version& cuda() const { return backend.cuda(); }
    bool operator==(const Build&) const = default;
};

/// torch and its companions by name, each with a release.
using Family = QList<std::pair<QString, Version>>;
inline Family familyOf(const Version& torch, const Version& vision, const Version& audio) {
    return {{"torch", torch}, {"torchvision", vision}, {"torchaudio", audio}};
}

} // namespace ts
