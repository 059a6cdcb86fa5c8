#include "fetch/coverage.h"

#include "model/lists.h"
#include <algorithm>

namespace ts {

void Coverage::add(Span span, int source) {
    if (span.size() <= 0)
        return;
    if (auto next = m_pieces.lower_bound(span.begin); next != m_pieces.begin()) {
        if (Piece& before = std::prev(next)->second; before.end == span.begin && before.source == source) {
            before.end = span.end;
            return;
        }
    }
    m_pieces[span.begin] = {span.end, source};
}

void Coverage::removeSource(int source) {
    std::erase_if(m_pieces, [&](const auto& piece) { return piece.second.source == source; });
}

qint64 Coverage::bytes() const {
    return sumOf(spans(), &Span::size);
}

qint64 Coverage::prefix() const {
    const Span first = spans().value(0);
    return first.begin == 0 ? first.end : 0;
}

std::set<int> Coverage::sources() const {
    const QList<int> all = mapped(m_pieces, [](const auto& entry) { return entry.second.source; });
    return {all.begin(), all.end()};
}

QList<Span> Coverage::spans() const {
    QList<Span> joined;
    for (const auto& [begin, piece] : m_pieces) {
        if (!joined.isEmpty() && joined.last().end == begin)
            joined.last().end = piece.end;
        else
            joined << Span{begin, piece.end};
    }
    return joined;
}

QList<Span> Coverage::gaps(qint64 size, const QList<Span>& busy) const {
    QList<Span> taken = spans() + busy;
    std::ranges::sort(taken, {}, &Span::begin);
    taken << Span{size, size};
    QList<Span> open;
    qint64 position = 0;
    for (const Span& span : taken) {
        if (span.begin > position)
            open << Span{position, span.begin};
        position = std::max(position, span.end);
    }
    return open;
}

} // namespace ts
