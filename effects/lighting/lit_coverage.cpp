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
    const double slant = (bottom.x - top.x) / (bottom.y - top.y);
    for (int line = firstLineBelow(top.y), end = firstLineBelow(bottom.y); line < end; ++line) {
        const int sample = line % subsamples::count;
        const double x = top.x + slant * ((line + 0.5) / subsamples::count - top.y) - subsamples::xOf(sample);
        if (x <= size.width() - 1) {
            const double ceiling = x <= 0 ? 0 : size.width() - int(size.width() - x);
            flips[size_t(line / subsamples::count) * size.width() + size_t(ceiling)] ^= std::uint16_t(1 << sample);
        }
    }
}

} // namespace

void BlockCoverage::summarize() {
    std::uint16_t anywhere = 0;
    std::uint16_t throughout = full;
    for (size_t patch = 0; patch < touched.size(); ++patch) {
        unsigned some = 0;
        unsigned all = 0;
        for (size_t i = 0; i < 16; ++i) {
            some |= unsigned(pixels[patch * 16 + i] != 0) << i;
            all |= unsigned(pixels[patch * 16 + i] == full) << i;
        }
        touched[patch] = std::uint16_t(some);
        partly[patch] = std::uint16_t(some & ~all);
        anywhere |= some;
        throughout &= all;
    }
    isEmpty = anywhere == 0;
    isFull = throughout == full;
}

LitCoverage::LitCoverage(const Frame& frame, const LightGrid& grid, TileIndex tile)
    : frame_(frame),
      sceneArea_(grid.sceneAreaOf(tile)),
      toTile_(Affine::translation(-toVec2(tile * LightGrid::tileSide)) * Affine::scaling(grid.scale) *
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

const BlockCoverage* LitCoverage::topsAt(double height, const Light& light, int x, int y) {
    findTops();
    QVarLengthArray<const BlockCoverage*, 8> parts;
    for (const Occluder* top : tops_[LinearTile::blockIndexOf(x, y)])
        if (top->material.height >= height && top->material.isLowFor(light) && (light.isLive || !top->material.isLive))
            if (const BlockCoverage* coverage = at(*top, x, y))
                parts.push_back(coverage);
    if (parts.size() < 2)
        return parts.value(0);

    auto [entry, isNew] = unions_.try_emplace({parts.begin(), parts.end()});
    if (isNew) {
        for (const BlockCoverage* part : parts)
            std::ranges::transform(entry->second.pixels, part->pixels, entry->second.pixels.begin(),
                                   std::bit_or<std::uint16_t>());
        entry->second.summarize();
    }
    return &entry->second;
}

Cells LitCoverage::cellsWithTops(Square square) {
    findTops();
    Cells cells = 0;
    for (int index = 0; index < cellCount; ++index) {
        const Square cell = square.cell(index);
        for (int y = cell.y; y < cell.y + cell.side; y += Block::side)
            for (int x = cell.x; x < cell.x + cell.side; x += Block::side)
                cells |= Cells(int(!tops_[LinearTile::blockIndexOf(x, y)].empty()) << index);
    }
    return cells;
}

void LitCoverage::findTops() {
    if (!tops_.empty())
        return;
    tops_.resize(size_t(LinearTile::blocksPerSide) * LinearTile::blocksPerSide);
    frame_.forEachIn(Part::Occluders, sceneArea_, [&](const FrameItem& item) {
        for (const Occluder& occluder : item.occluders) {
            const QRect range = std::isfinite(occluder.material.height) ? blocksOf(boundsOf(occluder)) : QRect();
            for (int y = range.top(); y <= range.bottom(); ++y)
                for (int x = range.left(); x <= range.right(); ++x)
                    tops_[size_t(y) * LinearTile::blocksPerSide + x].push_back(&occluder);
        }
    });
}

QRect LitCoverage::blocksOf(const Rect& bounds) {
    const auto blockAt = [](Vec2 point) {
        const Vec2 inside = Rect{{}, {LightGrid::tileSide - 1, LightGrid::tileSide - 1}}.nearestTo(point);
        return QPoint(int(inside.x) / Block::side, int(inside.y) / Block::side);
    };
    return {blockAt(bounds.min), blockAt(bounds.max)};
}

LitCoverage::Raster LitCoverage::rasterize(const Occluder& occluder) const {
    Raster raster{.blockRange = blocksOf(boundsOf(occluder))};
    const int columns = raster.blockRange.width();
    raster.blocks.resize(size_t(columns) * raster.blockRange.height());

    const QSize size = raster.blockRange.size() * Block::side;
    const Affine toRaster = Affine::translation(-toVec2(raster.blockRange.topLeft() * Block::side)) * toTile_;
    std::vector<std::uint16_t> flips(size_t(size.width()) * size.height());
    // A circle's polygon is drawn a hair too large, so that no sample is inside the circle and yet not on it.
    constexpr double tolerance = 1.0 / 64;
    const Shape circle =
        occluder.circle ? Shape{ringOf(Circle{occluder.circle->center, occluder.circle->radius + tolerance}, tolerance)}
                        : Shape();
    forEachSide(occluder.circle            ? circle
                : occluder.litArea.empty() ? occluder.shape
                                           : occluder.litArea,
                [&](Vec2 a, Vec2 b) { markCrossings(toRaster.map(a), toRaster.map(b), size, flips); });

    for (int y = 0; y < size.height(); ++y) {
        std::uint16_t inside = 0;
        const std::uint16_t* flip = &flips[size_t(y) * size.width()];
        for (int column = 0; column < columns; ++column) {
            std::uint16_t* row =
                &raster.blocks[size_t(y / Block::side) * columns + column].pixels[Block::indexOf(0, y % Block::side)];
            for (int patch = 0; patch < Block::side / Block::patchSide; ++patch, row += Block::patchPixels)
                for (int x = 0; x < Block::patchSide; ++x)
                    row[x] = inside ^= *flip++;
        }
    }
    std::ranges::for_each(raster.blocks, &BlockCoverage::summarize);
    return raster;
}

} // namespace gloam
