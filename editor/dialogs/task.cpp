#include "editor/dialogs/task.h"

#include "editor/dialogs/messages.h"
#include "editor/window/actions.h"
#include "effects/core/error.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace gloam {
namespace {

using namespace std::chrono_literals;

/// Processes events until `shouldStop`, which is asked often.
void spinUntil(const std::function<bool()>& shouldStop, QEventLoop::ProcessEventsFlags flags) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (shouldStop())
            loop.quit();
    });
    poll.start(5ms);
    if (!shouldStop())
        loop.exec(flags);
}

void showProgressUntil(const std::function<bool()>& isDone, QWidget* window, const QString& title, Progress& progress) {
    constexpr int steps = 1000;
    QProgressDialog dialog({}, Text::tr("Cancel"), 0, 0, window);
    dialog.setLabel(makeLabel(title));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumWidth(360);
    dialog.setAutoReset(false);
    dialog.show();
    spinUntil(
        [&] {
            if (progress.share() > 0 && !dialog.wasCanceled()) {
                dialog.setMaximum(steps);
                dialog.setValue(int(progress.share() * steps));
            }
            return isDone() || dialog.wasCanceled();
        },
        QEventLoop::AllEvents);
    if (dialog.wasCanceled())
        progress.cancel();
}

} // namespace

bool runTask(QWidget* window, const QString& title, const std::function<void(Progress&)>& work) {
    Progress progress;
    std::future<void> result = std::async(std::launch::async, [&] { work(progress); });
    const auto isDone = [&] { return result.wait_for(0s) == std::future_status::ready; };

    result.wait_for(20ms);
    const QDeadlineTimer patience(300ms);
    spinUntil([&] { return isDone() || patience.hasExpired(); }, QEventLoop::ExcludeUserInputEvents);
    if (!isDone())
        showProgressUntil(isDone, window, title, progress);
    spinUntil(isDone, QEventLoop::ExcludeUserInputEvents);

    try {
        result.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& failure) {
        showError(window, Text::tr("%1 failed.").arg(title), messageOf(failure));
        return false;
    }
}

} // namespace gloam
