#include "effects/kinds/registry.h"

#include "effects/kinds/art/image.h"
#include "effects/kinds/casters/circle_caster.h"
#include "effects/kinds/casters/polygon_caster.h"
#include "effects/kinds/casters/sprite_caster.h"
#include "effects/kinds/group.h"
#include "effects/kinds/jumps/jump_pad.h"
#include "effects/kinds/jumps/wind_zone.h"
#include "effects/kinds/lights/point_light.h"

namespace gloam {

Kinds allKinds() {
    static const std::array kinds{
        &pointLightKind(),    //
        &polygonCasterKind(), //
        &circleCasterKind(),  //
        &spriteCasterKind(),  //
        &imageKind(),         //
        &jumpPadKind(),       //
        &jumpMarkerKind(),    //
        &windZoneKind(),      //
        &groupKind(),         //
    };
    return kinds;
}

} // namespace gloam
