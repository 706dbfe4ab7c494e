#include "effects/frame/light.h"

#include "effects/core/limits.h"

namespace gloam {

Rect Light::reach() const {
    if (sun)
        return Rect::around({}, 4 * limits::coordinate);
    if (glow)
        return boundsOf(glow->area).grown(radius + 1);
    if (!beam)
        return Rect::around(position, radius + deepestBurial + 1);

    const double nearHalf = beam->width / 2 + beam->softness;
    const double farHalf = nearHalf * (1 + radius / beam->apexDistance());
    const Affine along{direction, perpendicular(direction), position};
    return boundsOf(transformed(Ring{{0, -nearHalf}, {radius, -farHalf}, {radius, farHalf}, {0, nearHalf}}, along))
        .grown(deepestBurial + 1);
}

} // namespace gloam
