#include "editor/viewport/light_preview.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace gloam {

constexpr std::chrono::milliseconds patience(20);

LightPreview::LightPreview() : worker_([this] { return makeJob(); }) {}

const LightTiles& LightPreview::tilesFor(const LightTiles::Request& request) {
    const bool isBehind = worker_.isBusy();
    const bool isNewGrid =
        request.scale != wanted_.scale || request.pass != wanted_.pass || request.frame.bounds != wanted_.frame.bounds;
    if (isBehind ? !isNewGrid && request.frame.isSameAs(wanted_.frame) && request.area == wanted_.area
                 : shown_.covers(request))
        return shown_;

    // An edit does not cancel: during a long drag, nothing would ever be shown.
    if (isNewGrid)
        worker_.cancel();
    wanted_ = request;
    worker_.request();
    if (!isBehind && !isNewGrid && wasQuick_) {
        // Waiting a moment keeps shadows in step with what casts them, and saves drawing twice.
        const QScopedValueRollback waiting(isWaiting_, true);
        worker_.waitFor(patience);
    }
    return shown_;
}

BackgroundWorker::Job LightPreview::makeJob() {
    return [this, request = wanted_](const Progress& progress) {
        const QDeadlineTimer quick(2 * patience);
        solved_.update(request, progress);
        return [this, tiles = solved_, wasQuick = !quick.hasExpired()] {
            wasQuick_ = wasQuick;
            shown_ = tiles;
            if (!isWaiting_)
                Q_EMIT arrived();
        };
    };
}

} // namespace gloam
