#pragma once

#include "effects/levels/image_file.h"
#include "effects/lighting/light_tiles.h"
#include "effects/render/canvas.h"

namespace gloam {

struct Shot {
    bool lit = true;
    bool showsEffects = true;
    bool transparent = false;
    bool isPremultiplied = false;
    /// Behind the art, unless it is transparent.
    Color floor;
};

/// Draws frames with no window, at any size. It needs the same OpenGL context to be current for as long as it lives.
class Studio {
public:
    /// These pixels of the grid, as RGBA8888 with the shot's alpha.
    QImage draw(const Frame& frame, const LightGrid& grid, const QRect& pixels, const Shot& shot,
                const Progress& progress);

private:
    QImage drawPiece(const Frame& frame, const Affine& view, QSize size, const Shot& shot);

    Canvas canvas_;
    std::unique_ptr<QOpenGLFramebufferObject> target_;
    LightTiles light_;
    std::vector<float> unclipped_;
};

} // namespace gloam
