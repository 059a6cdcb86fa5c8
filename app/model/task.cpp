#include "model/task.h"

namespace ts {
namespace {

/// Judged by the threads' pace while they had work, since they mostly wait for the download. 0 while it is unknown.
qint64 secondsLeft(const Progress::Unpacking& unpacking) {
    constexpr qint64 leastTimedMs = 100;
    if (unpacking.timedMs < leastTimedMs)
        return 0;
    const qint64 perThread = std::max((unpacking.total - unpacking.done) / unpacking.threads, unpacking.longestLeft);
    return perThread / (unpacking.timedBytes * 1000 / unpacking.timedMs + 1) + 1;
}

} // namespace

Text SourceSpeed::title() const {
    return name == "official" ? Text::tr("official") : name;
}

std::optional<double> Progress::fraction() const {
    if (total + unpacking.total <= 0)
        return std::nullopt;
    return static_cast<double>(done + unpacking.done) / static_cast<double>(total + unpacking.total);
}

Text Progress::measure() const {
    const qint64 unpackingSeconds = secondsLeft(unpacking);
    if (done >= total && unpacking.done < unpacking.total) {
        const Text amount = Text::tr("%1 of %2").arg(formatBytes(unpacking.done), formatBytes(unpacking.total));
        return unpackingSeconds == 0 ? amount : Text::tr("%1, %2 left").arg(amount, formatDuration(unpackingSeconds));
    }
    if (total <= 0)
        return {};
    Text amount = Text::tr("%1 of %2").arg(formatBytes(done), formatBytes(total));
    if (bytesPerSecond <= 0 || done >= total)
        return amount;
    const Text rate = Text::tr("%1, %2/s, %3 left")
                          .arg(amount, formatBytes(bytesPerSecond),
                               formatDuration(std::max((total - done) / bytesPerSecond + 1, unpackingSeconds)));
    Text names;
    for (const SourceSpeed& source : sources) {
        const Text name = sources.size() == 1
                              ? source.title()
                              : Text::tr("%1 %2/s").arg(source.title(), formatBytes(source.bytesPerSecond));
        names = names.isEmpty() ? name : Text::tr("%1, %2").arg(names, name);
    }
    return names.isEmpty() ? rate : Text::tr("%1, from %2").arg(rate, names);
}

void Task::throwIfCancelled() const {
    if (isCancelled())
        throw Cancelled();
}

Task Task::forStep(const QString& id) const {
    Task task = *this;
    task.m_step = id;
    return task;
}

Task Task::silent() const {
    Task task;
    task.m_cancelled = m_cancelled;
    return task;
}

Task Task::unstoppable() const {
    Task task = *this;
    task.m_cancelled = Task().m_cancelled;
    return task;
}

void Task::report(Progress progress) const {
    progress.step = m_step;
    if (onProgress)
        onProgress(progress);
}

void Task::warn(const Text& text) const {
    if (onWarning)
        onWarning(text);
}

} // namespace ts
