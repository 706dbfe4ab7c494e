#pragma once

#include "effects/core/progress.h"

#include <QObject>
#include <QThreadPool>

#include <future>

namespace gloam {

/// Keeps one result up to date off the UI thread. One job runs at a time, and requests made meanwhile become one.
/// Declare it after whatever its jobs use: its destructor waits for the running one.
class BackgroundWorker : public QObject {
    Q_OBJECT

public:
    /// Runs on the UI thread, to hand over the result.
    using Delivery = std::function<void()>;
    /// Runs on the worker's thread.
    using Job = std::function<Delivery(Progress&)>;

    /// `makeJob` runs on the UI thread just before each job, to copy what it needs.
    explicit BackgroundWorker(std::function<Job()> makeJob);
    ~BackgroundWorker() override;

    void request();
    /// Asks the running job to stop. A request that is waiting still runs.
    void cancel();
    bool isBusy() const { return running_.valid(); }
    /// Of the running job.
    double share() const { return progress_ ? progress_->share() : 0; }
    /// Blocks until idle, but no longer than this, so that a quick job's result is there at once.
    void waitFor(std::chrono::milliseconds patience);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void deliver();

    std::function<Job()> makeJob_;
    std::shared_ptr<Progress> progress_;
    std::future<Delivery> running_;
    bool isRequested_ = false;
    QThreadPool thread_;
};

} // namespace gloam
