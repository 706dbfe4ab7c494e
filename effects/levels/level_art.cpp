#include "effects/levels/level_art.h"

#include "effects/core/parallel.h"

namespace gloam {

LevelArt::LevelArt(std::shared_ptr<const Level> level, qsizetype budgetBytes)
    : level_(std::move(level)), painter_(*level_, budgetBytes / 2), pieces_(budgetBytes) {}

std::vector<Picture> LevelArt::picturesIn(const Rect& area, double zoom) const {
    const Rect& bounds = level_->bounds;
    const Rect shown = area.intersected(bounds);
    if (shown.size().x <= 0 || shown.size().y <= 0)
        return {};

    int reduction = 1;
    while (zoom * reduction * 2 <= 1 && reduction * pieceSide < bounds.longestSide())
        reduction *= 2;
    const double span = double(reduction) * pieceSide;
    const Vec2 first = (shown.min - bounds.min) / span;
    const Vec2 last = (shown.max - bounds.min) / span;

    std::vector<PieceKey> keys;
    std::vector<Picture> pictures;
    std::vector<size_t> missing;
    for (int row = int(first.y); row < last.y; ++row)
        for (int column = int(first.x); column < last.x; ++column) {
            keys.push_back({reduction, row, column});
            const std::optional<QImage> kept = pieces_.find(keys.back());
            if (!kept)
                missing.push_back(pictures.size());
            pictures.push_back({.image = kept.value_or(QImage()),
                                .transform = Affine::translation(bounds.min + Vec2{column * span, row * span}) *
                                             Affine::scaling(reduction),
                                .smooth = reduction > 1,
                                .isBackdrop = true});
        }

    parallelFor(missing.size(), [&](size_t i) {
        Picture& picture = pictures[missing[i]];
        const Vec2 room = (bounds.max - picture.transform.origin) / reduction;
        const QSize size(std::min(pieceSide, int(std::ceil(room.x))), std::min(pieceSide, int(std::ceil(room.y))));
        picture.image = pieces_.insert(keys[missing[i]], painter_.paint(picture.transform.origin, reduction, size));
    });
    pieces_.trim(keys.size());
    std::erase_if(pictures, [](const Picture& picture) { return picture.image.isNull(); });
    return pictures;
}

} // namespace gloam
