#pragma once

#include "effects/levels/art/image_cache.h"
#include "effects/levels/level.h"

#include <QTransform>

namespace gloam {

inline QTransform toQTransform(const Affine& map) {
    return {map.xAxis.x, map.xAxis.y, map.yAxis.x, map.yAxis.y, map.origin.x, map.origin.y};
}

/// Pictures tinted, turned and reduced, each once for all the pieces that show it. Safe to use from any thread.
class StampImages {
public:
    explicit StampImages(qsizetype budgetBytes) : cache_(budgetBytes) {}

    /// `turn` keeps the axes, and only the signs in it count. `size` is that after the turn.
    QImage get(const QImage& image, Color tint, const Affine& turn, QSize size);

private:
    ImageCache<std::array<qint64, 5>> cache_;
};

} // namespace gloam
