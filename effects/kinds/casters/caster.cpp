#include "effects/kinds/casters/caster.h"

namespace gloam {
namespace {

const CasterMaterial& materialOf(const Record& record) {
    return static_cast<const CasterMaterial&>(record);
}

} // namespace

std::vector<Field> CasterMaterial::fields() {
    return {
        field(&CasterMaterial::lit, "lit", Text::tr("Lit all over"),
              Text::tr("Its own outline does not shadow it. Other casters still do.")),
        field(&CasterMaterial::litDepth, "lit_depth", Text::tr("Lit depth"),
              Text::tr("How far light runs into it, fading, so that the faces of walls are lit."),
              {.unit = Unit::Pixels,
               .min = 0,
               .shownIf =
                   [](const Record& record) { return !materialOf(record).lit && materialOf(record).opacity == 1; }}),
        field(&CasterMaterial::height, "height", Text::tr("Height"),
              Text::tr("One that is lower than a light casts a shadow that ends, and has a lit top. −1 is unlimited."),
              {.unit = Unit::Pixels, .min = -1, .minLabel = Text::tr("unlimited")}),
        field(&CasterMaterial::opacity, "opacity", Text::tr("Opacity"),
              Text::tr("Below 1 it is glass, and passes the rest of the light."), {.min = 0, .max = 1, .step = 0.02}),
        field(&CasterMaterial::tint, "tint", Text::tr("Tint"), Text::tr("Multiplies the light that passes."),
              {.shownIf = [](const Record& record) { return materialOf(record).opacity < 1; }}),
        field(&CasterMaterial::live, "live", Text::tr("Live"),
              Text::tr("It moves in the game, like a door. It is not baked, so only live lights cast its shadow.")),
    };
}

void CasterMaterial::addTo(FrameItem& item, Occluder occluder) const {
    if (!occluder.circle && occluder.shape.empty()) {
        item.problems.push_back({.object = item.id, .message = Text::tr("it has no area, so it casts no shadow")});
        return;
    }
    occluder.material = {
        .height = height < 0 ? Rect::infinity : height,
        .litDepth = lit || opacity < 1 ? 0 : litDepth,
        .isGlass = opacity < 1,
        .transmittance = opacity < 1 ? toLinear(tint, 1 - opacity) : LinearColor(),
        .isLive = live,
    };
    item.occluders.push_back(std::move(occluder));
}

void CasterMaterial::addTo(FrameItem& item, Shape shape) const {
    Shape litArea = lit ? shape : Shape();
    addTo(item, Occluder::of(std::move(shape), std::move(litArea)));
}

} // namespace gloam
