#pragma once

#include "effects/core/affine.h"

#include <QImage>
#include <functional>
#include <vector>

namespace gloam {

/// An image to draw.
struct Picture {
    QImage image;     ///< Premultiplied ARGB32.
    Affine transform; ///< From the image's pixels to the scene.
    double opacity = 1;
    bool smooth = false;
    /// Level art, as opposed to a prop that stands on it.
    bool isBackdrop = false;

    Rect imageRect() const { return {{}, {double(image.width()), double(image.height())}}; }
    Rect bounds() const { return transform.mapBounds(imageRect()); }

    /// Whether a pixel that is not nearly clear lies at this point of the scene.
    bool covers(Vec2 point) const {
        const Vec2 pixel = transform.inverted().map(point);
        const Rect rect = imageRect();
        return rect.contains(pixel) && pixel.x < rect.max.x && pixel.y < rect.max.y &&
               qAlpha(image.pixel(int(pixel.x), int(pixel.y))) > 16;
    }
};

/// Level art that is too large to hold at once, and so is made as it is looked at.
struct Mosaic {
    Rect bounds;
    /// Those that cover an area of the scene, at a zoom. Called on any thread.
    std::function<std::vector<Picture>(const Rect&, double)> picturesIn;
};

} // namespace gloam
