#include "app/console.h"

#include "effects/scene/problems.h"

#include <QScopeGuard>

#include <csignal>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gloam {
namespace {

Progress progress; // A signal handler can reach only a global.

void showProgressUntil(const std::future<void>& finished) {
    bool isShown = false;
    for (; finished.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout; isShown = true)
        std::fprintf(stderr, "\r%3.0f%%", 100 * progress.share());
    if (isShown)
        std::fputs("\r    \r", stderr);
}

} // namespace

void printLine(std::FILE* stream, const QString& line) {
    std::fprintf(stream, "%s\n", qUtf8Printable(line));
}

void printProblems(std::FILE* stream, const std::vector<Problem>& problems, const Scene& scene,
                   const QString& sceneName) {
    for (const Problem& problem : problems)
        printLine(stream, sceneName + ": " + describe(problem, scene));
}

void runWithProgress(const std::function<void(Progress&)>& work) {
    std::signal(SIGINT, [](int) { progress.cancel(); });
    std::promise<void> finished;
    std::future<void> display;
    if (isatty(fileno(stderr)) != 0)
        display = std::async(std::launch::async, showProgressUntil, finished.get_future());
    const auto stopDisplay = qScopeGuard([&] { finished.set_value(); });
    work(progress);
}

} // namespace gloam
