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

Color colorOf(const Water& water, double farness) {
    return lerp(lerp(water.color, water.farColor, farness), Color(), water.darken).faded(water.opacity);
}

/// Into how many parts each cell is cut each way, so that no triangles show. A large surface cannot afford any.
int partsOf(const Water& water, const WaterHeights& heights) {
    const double affordable = std::sqrt(12'000.0 / (heights.columns() * heights.rows()));
    return std::clamp(int(std::min(affordable, heights.spacing().x / 2.5)), 1,
                      water.view == Water::View::Tilted ? 2 : 4);
}

Mesh fromAbove(const Water& water, const WaterHeights& heights) {
    // A plane in perspective: its far edge fills the width, and things look 1 / depth as large.
    const bool isTilted = water.view == Water::View::Tilted;
    const double nearDepth = isTilted ? 1 - 0.9 * water.perspective : 1;
    const int parts = partsOf(water, heights);
    const int rows = (heights.rows() - 1) * parts + 1;
    Mesh mesh{size_t(heights.columns() - 1) * parts + 1};
    for (int row = 0; row < rows; ++row) {
        const double nearness = double(row) / (rows - 1);
        const double size = 1 / std::lerp(1, nearDepth, nearness);
        const double down = nearness * size * nearDepth;
        const Color color = colorOf(water, isTilted ? (1 - down) * (1 - down) : 0);
        for (size_t column = 0; column < mesh.columns; ++column) {
            const Vec2 place = Vec2{double(column), double(row)} / parts;
            const auto [height, slope] = heights.between(place);
            const double x = (place.x * heights.spacing().x - water.area.x / 2) * size;
            const double lift = isTilted && row + 1 < rows ? height * size / 2 : 0;
            mesh.vertices.push_back({{std::clamp(x, water.area.x / -2, water.area.x / 2),
                                      std::min(water.area.y * (down - 0.5) - lift, water.area.y / 2)},
                                     color,
                                     slope});
        }
    }
    return mesh;
}

Mesh fromTheSide(const Water& water, const WaterHeights& heights) {
    const int parts = partsOf(water, heights);
    Mesh mesh{size_t(heights.columns() - 1) * parts + 1};
    for (const double depth : {0.0, 0.3, 1.0})
        for (size_t column = 0; column < mesh.columns; ++column) {
            const double x = double(column) / parts;
            const auto [height, slope] = heights.between({x, 0});
            mesh.vertices.push_back(
                {{x * heights.spacing().x - water.area.x / 2, water.area.y * (depth - 0.5) - height * (1 - depth)},
                 colorOf(water, std::sqrt(depth)),
                 {slope.x * 0.3 * std::pow(1 - depth, 3), 0}});
        }
    return mesh;
}

/// Of four vertices in a row, at a share of the way from the second to the third. The curve passes through them all.
std::array<double, 4> catmullRomWeights(double t) {
    const double s = 1 - t;
    return {-t * s * s / 2, 1 + t * t * (1.5 * t - 2.5), 1 + s * s * (1.5 * s - 2.5), -s * t * t / 2};
}

} // namespace

WaterHeights::Point WaterHeights::between(Vec2 place) const {
    const int column = int(place.x);
    const int row = int(place.y);
    const std::array across = catmullRomWeights(place.x - column);
    const std::array down = catmullRomWeights(place.y - row);
    Point sum;
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4 && down[y] != 0; ++x)
            if (const double weight = across[x] * down[y]; weight != 0) {
                sum.height += weight * at(column + x - 1, row + y - 1);
                sum.slope = sum.slope + slopeAt(column + x - 1, row + y - 1) * weight;
            }
    return sum;
}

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
