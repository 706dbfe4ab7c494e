#include "effects/kinds/registry.h"

#include "effects/kinds/art/image.h"
#include "effects/kinds/casters/circle_caster.h"
#include "effects/kinds/casters/polygon_caster.h"
#include "effects/kinds/casters/sprite_caster.h"
#include "effects/kinds/casters/wall_line.h"
#include "effects/kinds/group.h"
#include "effects/kinds/jumps/jump_pad.h"
#include "effects/kinds/jumps/wind_zone.h"
#include "effects/kinds/level/linked_level.h"
#include "effects/kinds/lights/grate_beam.h"
#include "effects/kinds/lights/point_light.h"
#include "effects/kinds/lights/sun.h"
#include "effects/kinds/lights/water_glow.h"
#include "effects/kinds/particles/emitter.h"
#include "effects/kinds/particles/starfield.h"
#include "effects/kinds/passes/passes.h"
#include "effects/kinds/weather/lightning.h"
#include "effects/kinds/weather/water.h"
#include "effects/kinds/weather/waterspout.h"

namespace gloam {

Kinds allKinds() {
    static const std::array kinds{
        &pointLightKind(),    //
        &sunKind(),           //
        &grateBeamKind(),     //
        &waterGlowKind(),     //
        &polygonCasterKind(), //
        &wallLineKind(),      //
        &circleCasterKind(),  //
        &spriteCasterKind(),  //
        &imageKind(),         //
        &jumpPadKind(),       //
        &jumpMarkerKind(),    //
        &windZoneKind(),      //
        &emitterKind(),       //
        &lightningKind(),     //
        &starfieldKind(),     //
        &waterKind(),         //
        &waterspoutKind(),    //
        &fogKind(),           //
        &bloomKind(),         //
        &staticKind(),        //
        &silhouetteKind(),    //
        &levelKind(),         //
        &groupKind(),         //
    };
    return kinds;
}

} // namespace gloam
