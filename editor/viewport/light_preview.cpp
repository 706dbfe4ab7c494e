#include "editor/viewport/light_preview.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>

namespace gloam {

constexpr std::chrono::milliseconds patience(20);

LightPreview::LightPreview() : worker_([this] { return makeJob(); }) {}

const LightTiles& LightPreview::tilesFor(const Frame& frame, double scale, const Rect& area) {
    const bool isBehind = worker_.isBusy();
    const bool isAsked = isBehind && frame.isSameAs(wanted_.frame) && scale == wanted_.scale && area == wanted_.area;
    if (isAsked || (!isBehind && shown_.covers(frame, scale, area)))
        return shown_;

    // An edit does not cancel: during a long drag, nothing would ever be shown.
    const bool isNewGrid = scale != wanted_.scale || frame.bounds != wanted_.frame.bounds;
    if (isNewGrid)
        worker_.cancel();
    wanted_ = {frame, scale, area};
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
        solved_.update(request.frame, request.scale, request.area, progress);
        return [this, tiles = solved_, wasQuick = !quick.hasExpired()] {
            wasQuick_ = wasQuick;
            shown_ = tiles;
            if (!isWaiting_)
                Q_EMIT arrived();
        };
    };
}

} // namespace gloam
