#include "effects/lighting/lit_coverage.h"

namespace gloam {
namespace {

/// Flips a subsample's bit in the first pixel where it lies right of the side. A running XOR along each row then
/// gives the even-odd fill.
void markCrossings(Vec2 top, Vec2 bottom, QSize size, std::vector<std::uint16_t>& flips) {
    if (top.y > bottom.y)
        std::swap(top, bottom);
    const auto firstLineBelow = [&](double y) {
        return int(std::clamp(std::ceil(y * subsamples::count - 0.5), 0.0, double(size.height() * subsamples::count)));
    };
    for (int line = firstLineBelow(top.y), end = firstLineBelow(bottom.y); line < end; ++line) {
        const int sample = line % subsamples::count;
        const double x = top.x + (bottom.x - top.x) * (((line + 0.5) / subsamples::count - top.y) / (bottom.y - top.y));
        const double column = std::max(0.0, std::ceil(x - subsamples::xOf(sample)));
        if (column < size.width())
            flips[size_t(line / subsamples::count) * size.width() + size_t(column)] ^= std::uint16_t(1 << sample);
    }
}

} // namespace

LitCoverage::LitCoverage(const LightGrid& grid, TileIndex tile)
    : toTile_(Affine::translation(-toVec2(tile * LightGrid::tileSide)) * Affine::scaling(grid.scale) *
              Affine::translation(-grid.origin)) {}

const BlockCoverage* LitCoverage::at(const Occluder& occluder, int x, int y) {
    const Vec2 corner = toVec2(QPoint(x - x % Block::side, y - y % Block::side));
    if (!boundsOf(occluder).intersects({corner, corner + Vec2{Block::side, Block::side}}))
        return nullptr;

    auto [entry, isNew] = rasters_.try_emplace(&occluder);
    Raster& raster = entry->second;
    if (isNew)
        raster = rasterize(occluder);
    const QPoint block(x / Block::side, y / Block::side);
    if (!raster.blockRange.contains(block))
        return nullptr;
    const QPoint local = block - raster.blockRange.topLeft();
    const BlockCoverage& coverage = raster.blocks[size_t(local.y()) * raster.blockRange.width() + local.x()];
    return coverage.isEmpty ? nullptr : &coverage;
}

LitCoverage::Raster LitCoverage::rasterize(const Occluder& occluder) const {
    const auto blockAt = [](Vec2 point) {
        const Vec2 inside = Rect{{}, {LightGrid::tileSide - 1, LightGrid::tileSide - 1}}.nearestTo(point);
        return QPoint(int(inside.x) / Block::side, int(inside.y) / Block::side);
    };
    const Rect bounds = boundsOf(occluder);
    Raster raster{.blockRange = QRect(blockAt(bounds.min), blockAt(bounds.max))};
    const int columns = raster.blockRange.width();
    raster.blocks.resize(size_t(columns) * raster.blockRange.height());

    const QSize size = raster.blockRange.size() * Block::side;
    const Affine toRaster = Affine::translation(-toVec2(raster.blockRange.topLeft() * Block::side)) * toTile_;
    std::vector<std::uint16_t> flips(size_t(size.width()) * size.height());
    forEachSide(occluder.litArea,
                [&](Vec2 a, Vec2 b) { markCrossings(toRaster.map(a), toRaster.map(b), size, flips); });

    for (int y = 0; y < size.height(); ++y) {
        std::uint16_t inside = 0;
        for (int x = 0; x < size.width(); ++x) {
            inside ^= flips[size_t(y) * size.width() + x];
            BlockCoverage& block = raster.blocks[size_t(y / Block::side) * columns + x / Block::side];
            const int index = Block::indexOf(x % Block::side, y % Block::side);
            block.pixels[index] = inside;
            block.touched[index / 16] |= std::uint16_t(int(inside != 0) << index % 16);
            block.partly[index / 16] |= std::uint16_t(int(inside != 0 && inside != BlockCoverage::full) << index % 16);
        }
    }
    for (BlockCoverage& block : raster.blocks) {
        block.isEmpty = std::ranges::all_of(block.touched, [](std::uint16_t bits) { return bits == 0; });
        block.isFull =
            std::ranges::all_of(block.pixels, [](std::uint16_t bits) { return bits == BlockCoverage::full; });
    }
    return raster;
}

} // namespace gloam
