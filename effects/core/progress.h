#pragma once

#include <atomic>
#include <exception>

namespace gloam {

/// Thrown out of long work that was asked to stop.
class Cancelled : public std::exception {};

/// Shared between long work, which reports to it, and whoever watches or cancels that work from another thread.
class Progress {
public:
    void cancel() { cancelled_ = true; }
    bool isCancelled() const { return cancelled_; }
    void throwIfCancelled() const {
        if (cancelled_)
            throw Cancelled();
    }

    void report(double shareDone) { share_ = shareDone; }
    double share() const { return share_; }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> share_ = 0;
};

} // namespace gloam
