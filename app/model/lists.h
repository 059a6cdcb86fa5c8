// Short forms of the loops over lists that C++20's ranges still spell out at length. A member pointer serves as a
// function too.
#pragma once

#include <QList>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace ts {

template <typename Items, typename Convert> auto mapped(const Items& items, Convert convert) {
    QList<std::decay_t<decltype(std::invoke(convert, *items.begin()))>> result;
    for (const auto& item : items)
        result << std::invoke(convert, item);
    return result;
}

template <typename Item, typename Keep> QList<Item> filtered(QList<Item> items, Keep keep) {
    items.removeIf(std::not_fn(std::move(keep)));
    return items;
}

template <typename Items, typename Measure> qint64 sumOf(const Items& items, Measure measure) {
    const auto parts = mapped(items, measure);
    return std::accumulate(parts.begin(), parts.end(), qint64(0));
}

/// The first item whose `field` equals `value`; null when there is none.
template <typename Items, typename Value, typename Field> auto* findBy(Items& items, const Value& value, Field field) {
    const auto found = std::ranges::find(items, value, std::move(field));
    return found == items.end() ? nullptr : &*found;
}

template <typename Items, typename Value, typename Field>
bool containsBy(const Items& items, const Value& value, Field field) {
    return findBy(items, value, std::move(field)) != nullptr;
}

} // namespace ts
