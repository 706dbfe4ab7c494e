#include "effects/document/background_worker.h"

#include "effects/core/error.h"

namespace gloam {

BackgroundWorker::BackgroundWorker(std::function<Job()> makeJob) : makeJob_(std::move(makeJob)) {
    thread_.setMaxThreadCount(1);
}

BackgroundWorker::~BackgroundWorker() {
    cancel();
    thread_.waitForDone();
}

void BackgroundWorker::request() {
    isRequested_ = isBusy();
    if (isRequested_)
        return;

    progress_ = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<Delivery()>>(
        [job = makeJob_(), progress = progress_] { return job(*progress); });
    running_ = task->get_future();
    thread_.start([this, task] {
        (*task)();
        QMetaObject::invokeMethod(this, [this] { waitFor({}); }, Qt::QueuedConnection);
    });
}

void BackgroundWorker::cancel() {
    if (progress_)
        progress_->cancel();
}

void BackgroundWorker::waitFor(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (isBusy() && running_.wait_until(deadline) == std::future_status::ready)
        deliver();
}

void BackgroundWorker::deliver() {
    try {
        running_.get()();
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): there is nothing to hand over.
    } catch (const std::exception& failure) {
        Q_EMIT failed(messageOf(failure));
    }
    if (isRequested_)
        request();
}

} // namespace gloam
