#pragma once

#include "effects/levels/art/stamp_images.h"

namespace gloam {

/// Draws parts of a level. Safe to use from any thread.
class PiecePainter {
public:
    PiecePainter(const Level& level, qsizetype budgetBytes) : level_(level), images_(budgetBytes) {}

    /// With a pixel for each `reduction` of the level's, from `corner` on. Null if nothing is there.
    QImage paint(Vec2 corner, int reduction, QSize size) const;

private:
    const Level& level_;
    mutable StampImages images_;
};

} // namespace gloam
