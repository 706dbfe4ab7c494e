#pragma once

#include "effects/document/background_worker.h"
#include "effects/lighting/light_tiles.h"

namespace gloam {

/// The viewport's lightmap: solves what is visible and out of date, off the UI thread.
class LightPreview : public QObject {
    Q_OBJECT

public:
    LightPreview();

    /// The tiles to draw now. They are current, unless solving takes long; then `arrived` follows.
    const LightTiles& tilesFor(const LightTiles::Request& request);
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void arrived();

private:
    BackgroundWorker::Job makeJob();

    LightTiles::Request wanted_;
    LightTiles shown_;
    LightTiles solved_; ///< Touched only by jobs.
    bool isWaiting_ = false;
    bool wasQuick_ = true;
    BackgroundWorker worker_;
};

} // namespace gloam
