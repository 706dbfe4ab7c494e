#include "effects/export/bands.h"

namespace gloam {
namespace {

/// Enough to keep many threads busy.
constexpr int tilesPerBand = 32;

} // namespace

void solveInto(Solver& solver, const Encoding& encoding, const QRect& pixels, std::uint8_t* topLeft, qsizetype stride,
               const Progress& progress) {
    const auto encode = [&](TileIndex index, const LinearTile& tile) {
        const QPoint corner = solver.grid().pixelsOf(index).topLeft() - pixels.topLeft();
        encodeTile(tile, encoding, topLeft + corner.y() * stride + qsizetype(corner.x()) * encoding.pixelBytes(),
                   stride);
    };
    solver.solve(solver.grid().tilesOf(pixels), encode, progress);
}

Bands::Bands(const LightGrid& grid, const QRect& pixels, int pixelBytes, Fill fill)
    : pixels_(pixels),
      tiles_(grid.pixelsOf({pixels.left() / LightGrid::tileSide, pixels.top() / LightGrid::tileSide}) |
             grid.pixelsOf({pixels.right() / LightGrid::tileSide, pixels.bottom() / LightGrid::tileSide})),
      pixelBytes_(pixelBytes),
      fill_(std::move(fill)),
      bandHeight_(
          std::min(tiles_.height(), std::clamp(tilesPerBand * LightGrid::tileSide / tiles_.width(), 1, tilesPerBand) *
                                        LightGrid::tileSide)),
      firstRow_(tiles_.top()) {}

void Bands::cover(int first, int last) {
    Buffer spare;
    for (; !bands_.empty() && firstRow_ + bandHeight_ <= first; firstRow_ += bandHeight_) {
        spare = std::move(bands_.front());
        bands_.pop_front();
    }
    const qsizetype stride = qsizetype(tiles_.width()) * pixelBytes_;
    for (int top = firstRow_ + int(bands_.size()) * bandHeight_; top <= last; top += bandHeight_) {
        bands_.push_back(spare ? std::exchange(spare, nullptr) : Buffer(new std::uint8_t[stride * bandHeight_]));
        fill_(QRect(tiles_.left(), top, tiles_.width(), bandHeight_) & tiles_, bands_.back().get(), stride);
    }
}

const std::uint8_t* Bands::at(int x, int y) const {
    const int row = y - firstRow_;
    return &bands_[row / bandHeight_]
                  [(qsizetype(row % bandHeight_) * tiles_.width() + x - tiles_.left()) * pixelBytes_];
}

std::vector<std::uint8_t> Bands::copy(const QRect& area) const {
    const QRect real = area & pixels_;
    std::vector<std::uint8_t> pixels(size_t(area.width()) * area.height() * pixelBytes_);
    std::uint8_t* out = pixels.data();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::uint8_t* row = at(real.left(), std::clamp(y, real.top(), real.bottom()));
        for (int x = area.left(); x < real.left(); ++x)
            out = std::copy_n(row, pixelBytes_, out);
        out = std::copy_n(row, real.width() * pixelBytes_, out);
        for (int x = real.right(); x < area.right(); ++x)
            out = std::copy_n(row + (real.width() - 1) * pixelBytes_, pixelBytes_, out);
    }
    return pixels;
}

void Bands::writeTo(ImageWriter& writer, const std::function<void(double)>& report) {
    std::vector<const std::uint8_t*> rows;
    for (int top = tiles_.top(); top <= pixels_.bottom(); top += bandHeight_) {
        const QRect part = QRect(pixels_.left(), top, pixels_.width(), bandHeight_) & pixels_;
        cover(part.top(), part.bottom());
        rows.clear();
        for (int y = part.top(); y <= part.bottom(); ++y)
            rows.push_back(at(part.left(), y));
        writer.append(rows);
        report(double(part.bottom() + 1 - pixels_.top()) / pixels_.height());
    }
}

} // namespace gloam
