#pragma once

#include "model/task.h"

#include <atomic>
#include <functional>

namespace ts {

/// How many threads are worth starting for work on files.
int fileThreads();

/// Calls `work` with each index, on several threads, and throws the first failure once all have stopped. The caller's
/// own thread calls `onTick` a few times a second meanwhile.
void inParallel(qsizetype count, int threads, const std::function<void(qsizetype)>& work,
                const std::function<void()>& onTick = {});

/// An `onTick` that reports the bytes which the threads count in `done`, with their speed since this call.
std::function<void()> byteReporter(const Text& status, const std::atomic<qint64>& done, qint64 total, const Task& task);

} // namespace ts
