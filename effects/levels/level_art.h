#pragma once

#include "effects/frame/picture.h"
#include "effects/levels/art/image_cache.h"
#include "effects/levels/art/piece_painter.h"

#include <memory>

namespace gloam {

/// A level's visible layers, flattened into square pieces as they are asked for. It leaves out the background colour
/// and whatever lies outside the level's bounds. Safe to use from any thread.
class LevelArt {
public:
    static constexpr int pieceSide = 512;

    /// Past the budget, the pieces that were used longest ago go, but never those of the latest call.
    explicit LevelArt(std::shared_ptr<const Level> level, qsizetype budgetBytes = qsizetype(256) << 20);

    const Level& level() const { return *level_; }

    /// The pieces that cover `area`, less the empty ones, at the smallest power-of-two reduction that still has a
    /// pixel for each one shown at this zoom. A piece is the same QImage for as long as it is kept.
    std::vector<Picture> picturesIn(const Rect& area, double zoom) const;

private:
    /// Its reduction, row and column.
    using PieceKey = std::array<int, 3>;

    std::shared_ptr<const Level> level_;
    PiecePainter painter_;
    mutable ImageCache<PieceKey> pieces_;
};

} // namespace gloam
