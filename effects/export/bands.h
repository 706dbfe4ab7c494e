#pragma once

#include "effects/core/progress.h"
#include "effects/export/image_writer.h"
#include "effects/lighting/solver.h"

#include <deque>
#include <functional>

namespace gloam {

/// The rows of part of a large image, made a band of tiles at a time as they are asked for, from the top down, so that
/// memory does not grow with the image's height.
class Bands {
public:
    /// Makes these pixels, which are whole tiles of the grid, with `stride` bytes from row to row.
    using Fill = std::function<void(const QRect& pixels, std::uint8_t* topLeft, qsizetype stride)>;

    Bands(const LightGrid& grid, const QRect& pixels, int pixelBytes, Fill fill);

    /// Makes rows up to `last` ready, and forgets those above `first`.
    void cover(int first, int last);
    /// Within the pixels given, and the rows covered.
    const std::uint8_t* at(int x, int y) const;
    /// Row after row. Past the pixels given, the last one repeats.
    std::vector<std::uint8_t> copy(const QRect& area) const;

    /// Appends all its rows. `report` is told the share done.
    void writeTo(ImageWriter& writer, const std::function<void(double)>& report);

private:
    QRect pixels_;
    QRect tiles_; ///< The same, grown to whole tiles.
    int pixelBytes_;
    Fill fill_;
    int bandHeight_;
    int firstRow_; ///< Of bands_.front().
    // Not vectors, which would clear each band only for it to be filled.
    using Buffer = std::unique_ptr<std::uint8_t[]>; // NOLINT(*-avoid-c-arrays)
    std::deque<Buffer> bands_;
};

/// A Bands::Fill, for light.
void solveInto(Solver& solver, const Encoding& encoding, const QRect& pixels, std::uint8_t* topLeft, qsizetype stride,
               const Progress& progress);

} // namespace gloam
