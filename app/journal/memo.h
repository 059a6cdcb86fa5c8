#pragma once

#include "journal/tree.h"

#include <QFileInfo>
#include <QHash>

#include <mutex>

namespace ts {

/// Remembers what was learnt from reading a large file, since every change of a choice plans again.
template <typename Value> class Memo {
public:
    template <typename Learn> Value of(const QString& path, Learn learn) {
        const QString key = journal::stampOf(QFileInfo(path).canonicalFilePath()) + path;
        if (const std::scoped_lock lock(m_mutex); m_known.contains(key))
            return m_known[key];
        Value value = learn();
        const std::scoped_lock lock(m_mutex);
        m_known.insert(key, value);
        return value;
    }

private:
    std::mutex m_mutex;
    QHash<QString, Value> m_known;
};

} // namespace ts
