#include "effects/levels/tiled/grid.h"

namespace gloam::tiled {

Grid::Grid(const Element& map)
    : width_(map.whole("tilewidth")),
      height_(map.whole("tileheight")),
      rows_(map.whole("height")),
      staggersColumns_(map.text("staggeraxis") == "x"),
      staggersEven_(map.text("staggerindex") == "even") {
    static const QStringList names{"orthogonal", "isometric", "staggered", "hexagonal"};
    const qsizetype index = map.has("orientation") ? names.indexOf(map.text("orientation")) : 0;
    if (index < 0)
        map.fail(Text::tr("the orientation \"%1\" is not supported").arg(map.text("orientation")));
    orientation_ = Orientation(index);
    if (orientation_ == Orientation::Hexagonal)
        hexSide_ = map.whole("hexsidelength");
    if (orientation_ == Orientation::Hexagonal || orientation_ == Orientation::Staggered) {
        width_ &= ~1; // Tiled keeps the half steps whole.
        height_ &= ~1;
    }
    if (width_ <= 0 || height_ <= 0)
        map.fail(Text::tr("its tiles have no width or no height"));
}

Grid Grid::diamond(QSize cellSize) {
    Grid grid;
    grid.orientation_ = Orientation::Isometric;
    grid.width_ = std::max(cellSize.width(), 1);
    grid.height_ = std::max(cellSize.height(), 1);
    return grid;
}

Vec2 Grid::cornerOf(int x, int y) const {
    const Vec2 size = cellSize();
    if (orientation_ == Orientation::Orthogonal)
        return {x * size.x, y * size.y};
    if (orientation_ == Orientation::Isometric)
        return objectTransform().origin + Vec2{(x - y - 1) * size.x / 2, (x + y) * size.y / 2};

    const double shift = (((staggersColumns_ ? x : y) & 1) != 0) != staggersEven_ ? 0.5 : 0;
    const double step = std::floor(((staggersColumns_ ? size.x : size.y) - hexSide_) / 2) + hexSide_;
    return staggersColumns_ ? Vec2{x * step, (y + shift) * size.y} : Vec2{(x + shift) * size.x, y * step};
}

Ring Grid::cellOutline() const {
    const auto [w, h] = cellSize();
    if (orientation_ == Orientation::Orthogonal)
        return ringOf(Rect{{}, {w, h}});
    if (hexSide_ == 0)
        return {{w / 2, 0}, {w, h / 2}, {w / 2, h}, {0, h / 2}};
    const double tip = std::floor(((staggersColumns_ ? w : h) - hexSide_) / 2);
    const double farness = tip + hexSide_;
    if (staggersColumns_)
        return {{tip, 0}, {farness, 0}, {farness + tip, h / 2}, {farness, h}, {tip, h}, {0, h / 2}};
    return {{w / 2, 0}, {w, tip}, {w, farness}, {w / 2, farness + tip}, {0, farness}, {0, tip}};
}

Rect Grid::boundsOf(const QRect& cells) const {
    Rect corners;
    if (cells.isEmpty())
        return corners;
    // The second row and column may be the ones that are staggered outward.
    for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right()})
        for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom()})
            corners.include(cornerOf(x, y));
    const Vec2 end = corners.max + gloam::boundsOf(cellOutline()).max;
    return {corners.min, {std::floor(end.x), std::floor(end.y)}};
}

Affine Grid::objectTransform() const {
    if (orientation_ != Orientation::Isometric)
        return {};
    const double slant = width_ / (2.0 * height_);
    return {{slant, 0.5}, {-slant, 0.5}, {double(rows_) * width_ / 2, 0}};
}

} // namespace gloam::tiled
