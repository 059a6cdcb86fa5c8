#pragma once

#include "model/span.h"

#include <QList>

#include <map>
#include <set>

namespace ts {

/// Which bytes of a file are there, and which source gave them.
class Coverage {
public:
    /// The source of bytes that an earlier run left.
    static constexpr int earlierRun = 1000;

    /// The span must be new.
    void add(Span span, int source);
    void removeSource(int source);

    qint64 bytes() const;
    /// How far the file is whole from its start.
    qint64 prefix() const;
    std::set<int> sources() const;
    QList<Span> spans() const;
    /// What is neither there nor among `busy`.
    QList<Span> gaps(qint64 size, const QList<Span>& busy) const;

private:
    struct Piece {
        qint64 end;
        int source;
    };
    std::map<qint64, Piece> m_pieces;
};

} // namespace ts
