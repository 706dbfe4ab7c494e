#pragma once

#include "effects/levels/image_file.h"

#include <map>

namespace gloam {

/// The outlines of the pixels that are at least half opaque, traced once for each image.
class ImageOutlines {
public:
    const Shape& of(const QImage& image) {
        constexpr double tolerance = 0.75;
        const auto [entry, isNew] = outlines_.try_emplace(image.cacheKey());
        if (isNew)
            entry->second = trace(solidPixels(image, 0.5), tolerance);
        return entry->second;
    }

private:
    std::map<qint64, Shape> outlines_;
};

} // namespace gloam
