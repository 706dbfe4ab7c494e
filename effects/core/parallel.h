#pragma once

#include <cstddef>
#include <functional>

namespace gloam {

/// Calls work(i) for each i below `count`, on all threads, at least about `grain` indices to a task.
/// An exception stops the remaining work and is thrown again here.
void parallelFor(size_t count, const std::function<void(size_t)>& work, size_t grain = 1);

/// Runs `work` with its parallel loops spread over exactly this many threads; 0 means one for each core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace gloam
