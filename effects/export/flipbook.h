#pragma once

#include "effects/export/export_job.h"
#include "effects/export/flipbook_plan.h"
#include "effects/export/studio.h"
#include "effects/scene/evaluator.h"

namespace gloam {

/// The frames of a flipbook, for its files and for its preview alike. It is made, used and destroyed on one thread.
class Flipbook {
public:
    /// Throws Error if the frames would be wrong or past the limits. Finding what to trim draws them all.
    Flipbook(const ExportJob& job, const FlipbookOptions& options,
             std::shared_ptr<Assets> assets = std::make_shared<Assets>());

    const FlipbookOptions& options() const { return options_; }
    const FlipbookPlan& plan() const { return plan_; }
    int fps() const { return job_.scene.settings().fps; }
    bool isPremultiplied() const;
    const LightGrid& grid() const { return grid_; }
    /// What was asked for, and what is left of it after trimming, in the grid's pixels.
    const QRect& region() const { return region_; }
    const QRect& pixels() const { return pixels_; }
    /// The pixel of the first chosen object's position, or else the region's corner.
    QPoint pivot() const { return pivot_; }
    /// The plan's notes, the scene's warnings, and what has been left out of the frames drawn so far.
    const std::vector<Problem>& warnings() const { return warnings_; }

    /// The part of the region that any frame may draw in, judged by bounds, which are far cheaper than pixels.
    QRect reach();

    /// RGBA8888. It is quickest to ask for them in order.
    QImage frame(int index);
    QImage part(int index, const QRect& pixels);

private:
    const Frame& frameAt(int index);
    void inspect(const FrameItem& item);
    bool isLit() const;
    void trim();
    void throwIfTooLarge(const QRect& pixels) const;

    const ExportJob& job_;
    FlipbookOptions options_;
    FlipbookPlan plan_;
    Repetition repetition_;
    Animator animator_;
    Evaluator evaluator_;
    LightGrid grid_;
    QRect region_;
    QRect pixels_;
    QPoint pivot_;
    std::vector<Problem> warnings_;
    LightTiles light_;
    std::optional<CurrentContext> context_;
    std::optional<Studio> studio_;
    /// The first frames, as trimming drew them.
    std::vector<QImage> kept_;
    QPoint keptCorner_;
    double shareForTrimming_ = 0;
};

} // namespace gloam
