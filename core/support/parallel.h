#pragma once

#include "core/support/progress.h"

#include <functional>

namespace chordline {

void setThreadCount(int count);

/// Calls work(0) to work(count - 1) on this thread and any idle ones, so calls may nest.
/// The first exception stops the remaining items and is rethrown.
void parallelFor(int count, const std::function<void(int)>& work, const Progress& progress = {});

/// Runs both, side by side if a thread is idle.
void inParallel(const std::function<void()>& first, const std::function<void()>& second);

/// Like parallelFor, over ranges [first, last) of at most `grain` items.
void parallelRanges(int count, int grain, const std::function<void(int, int)>& work, const Progress& progress = {});

} // namespace chordline
