#include "effects/kinds/weather/water_mesh.h"

#include "effects/core/noise.h"

namespace gloam {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// A larger surface gets wider cells.
double spacingOf(const Water& water) {
    constexpr double mostVertices = 65'536;
    const double least = water.view == Water::View::Side ? 0 : std::sqrt(water.area.x * water.area.y / mostVertices);
    return std::max({water.spacing, least, std::max(water.area.x, water.area.y) / 8192});
}

int verticesAlong(double length, double spacing) {
    return std::max(1, int(std::round(length / spacing))) + 1;
}

Color colorOf(const Water& water, double far) {
    return lerp(lerp(water.color, water.farColor, far), Color(), water.darken).faded(water.opacity);
}

Mesh fromAbove(const Water& water, const WaterHeights& heights) {
    // A plane in perspective: its far edge fills the width, and things look 1 / depth as large.
    const bool isTilted = water.view == Water::View::Tilted;
    const double nearDepth = isTilted ? 1 - 0.9 * water.perspective : 1;
    Mesh mesh{size_t(heights.columns())};
    for (int row = 0; row < heights.rows(); ++row) {
        const double nearness = double(row) / (heights.rows() - 1);
        const double size = 1 / std::lerp(1, nearDepth, nearness);
        const double down = nearness * size * nearDepth;
        const Color color = colorOf(water, isTilted ? (1 - down) * (1 - down) : 0);
        for (int column = 0; column < heights.columns(); ++column) {
            const double x = (column * heights.spacing().x - water.area.x / 2) * size;
            const double lift = isTilted && row + 1 < heights.rows() ? heights.at(column, row) * size / 2 : 0;
            mesh.vertices.push_back({{std::clamp(x, water.area.x / -2, water.area.x / 2),
                                      std::min(water.area.y * (down - 0.5) - lift, water.area.y / 2)},
                                     color,
                                     heights.slopeAt(column, row)});
        }
    }
    return mesh;
}

Mesh fromTheSide(const Water& water, const WaterHeights& heights) {
    constexpr int parts = 4;
    Mesh mesh{size_t(heights.columns() - 1) * parts + 1};
    for (const double depth : {0.0, 0.3, 1.0})
        for (size_t i = 0; i < mesh.columns; ++i) {
            // A cubic through the vertices, along their slopes.
            const int left = int(i) / parts;
            const double t = double(i % parts) / parts;
            const double rise = heights.at(left + 1, 0) - heights.at(left, 0);
            const double leaving = heights.slopeAt(left, 0).x * heights.spacing().x - rise;
            const double arriving = heights.slopeAt(left + 1, 0).x * heights.spacing().x - rise;
            const double height = heights.at(left, 0) + t * rise + t * (1 - t) * ((1 - t) * leaving - t * arriving);
            const double slope = std::lerp(heights.slopeAt(left, 0).x, heights.slopeAt(left + 1, 0).x, t);
            mesh.vertices.push_back({{(left + t) * heights.spacing().x - water.area.x / 2,
                                      water.area.y * (depth - 0.5) - height * (1 - depth)},
                                     colorOf(water, std::sqrt(depth)),
                                     {slope * 0.3 * std::pow(1 - depth, 3), 0}});
        }
    return mesh;
}

} // namespace

WaterHeights::WaterHeights(const Water& water, double turns)
    : columns_(verticesAlong(water.area.x, spacingOf(water))),
      rows_(water.view == Water::View::Side ? 1 : verticesAlong(water.area.y, spacingOf(water))),
      spacing_{water.area.x / (columns_ - 1), water.area.y / std::max(1, rows_ - 1)} {
    const double swellPhase = hashed(water.seed, ~0U);
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column) {
            double height = water.amplitude * std::sin(turn * (hashed(water.seed, row << 16 | column) + turns));
            if (water.swell > 0) {
                const Vec2 place = Vec2{column * spacing_.x, row * spacing_.y} / water.swellLength;
                height += water.swell * (0.7 * std::sin(turn * (dot(place, {1, 2.6}) + swellPhase - turns)) +
                                         0.3 * std::sin(turn * (dot(place, {-1.7, 4.1}) - turns)));
            }
            heights_.push_back(height);
        }
}

Mesh meshOf(const Water& water, const WaterHeights& heights) {
    return water.view == Water::View::Side ? fromTheSide(water, heights) : fromAbove(water, heights);
}

} // namespace gloam
