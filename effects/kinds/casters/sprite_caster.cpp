#include "effects/kinds/casters/sprite_caster.h"

namespace gloam {

void SpriteCaster::evaluate(const EvaluationContext& context, FrameItem& item) const {
    const std::shared_ptr<ImageAsset> asset = addPicture(context, item);
    if (!asset)
        return;
    const Affine toScene = item.pictures.back().transform;
    const std::shared_ptr<const SpriteOutline> traced = asset->outline(threshold, tolerance);
    if (outline == Outline::Box && !traced->shape.empty())
        material.addTo(item, transformed(Shape{ringOf(boundsOf(traced->withAllPixels))}, toScene));
    else
        material.addTo(item, Occluder::of(transformed(traced->shape, toScene),
                                          material.lit ? transformed(traced->withAllPixels, toScene) : Shape()));
}

std::vector<Field> SpriteCaster::fields() {
    return withMaterial<SpriteCaster>(ImageObject::fields({
        field(&SpriteCaster::outline, "outline", Text::tr("Outline"),
              Text::tr("Whether it blocks by the shape of its solid pixels, or by the box around them."),
              {.choices = {{"alpha", Text::tr("Traced from alpha")}, {"box", Text::tr("Bounding box")}}}),
        field(&SpriteCaster::threshold, "threshold", Text::tr("Threshold"),
              Text::tr("The least alpha that counts as solid."), {.min = 0, .max = 1, .step = 0.02}),
        field(&SpriteCaster::tolerance, "tolerance", Text::tr("Tolerance"),
              Text::tr("How far the outline may stray from the pixels, to have fewer corners. 0 follows them exactly."),
              {.unit = Unit::Pixels,
               .min = 0,
               .max = 64,
               .step = 0.25,
               .shownIf = whenEqual<&SpriteCaster::outline, SpriteCaster::Outline::Alpha>}),
    }));
}

const Kind& spriteCasterKind() {
    static const KindOf<SpriteCaster> kind({
        .key = "sprite_caster",
        .label = Text::tr("Sprite caster"),
        .tip = Text::tr("An image that blocks light by its outline."),
        .family = Family::Caster,
        .shortcut = "S",
    });
    return kind;
}

} // namespace gloam
