#pragma once

#include "effects/kinds/weather/water.h"

namespace gloam {

/// The vertices of a water surface at one moment, from its top-left corner.
class WaterHeights {
public:
    struct Point {
        double height = 0;
        Vec2 slope;
    };

    /// `turns` is how far the waves have gone round.
    WaterHeights(const Water& water, double turns);

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Vec2 spacing() const { return spacing_; }
    /// Past the border, the nearest vertex stands in.
    double at(int column, int row) const {
        return heights_[size_t(std::clamp(row, 0, rows_ - 1)) * columns_ + std::clamp(column, 0, columns_ - 1)];
    }
    /// Smoothly. `place` is in columns and rows.
    Point between(Vec2 place) const;

private:
    Vec2 slopeAt(int column, int row) const {
        return {(at(column + 1, row) - at(column - 1, row)) / (2 * spacing_.x),
                (at(column, row + 1) - at(column, row - 1)) / (2 * spacing_.y)};
    }

    int columns_;
    int rows_;
    Vec2 spacing_;
    std::vector<double> heights_;
};

/// In the water's own coordinates, as its view shows it. From the side, the first row is the surface line.
Mesh meshOf(const Water& water, const WaterHeights& heights);

} // namespace gloam
