#pragma once

#include <QtGlobal>

namespace ts {

/// A range of a file's bytes, without `end`.
struct Span {
    qint64 begin = 0;
    qint64 end = 0;
    qint64 size() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

} // namespace ts
