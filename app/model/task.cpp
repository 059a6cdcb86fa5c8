#include "model/task.h"

namespace ts {

Text SourceSpeed::title() const {
    return name == "official" ? Text::tr("official") : name;
}

Text Progress::measure() const {
    if (total <= 0)
        return {};
    Text amount = Text::tr("%1 of %2").arg(formatBytes(done), formatBytes(total));
    if (bytesPerSecond <= 0 || done >= total)
        return amount;
    const Text rate =
        Text::tr("%1, %2/s, %3 left")
            .arg(amount, formatBytes(bytesPerSecond), formatDuration((total - done) / bytesPerSecond + 1));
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
