#include "effects/kinds/weather/water.h"

#include "effects/kinds/weather/water_mesh.h"
#include "effects/scene/assets.h"

namespace gloam {

Water Water::starter() {
    Water water;
    water.spacing = 8;
    water.amplitude = 2.5;
    water.swell = 1.5;
    return water;
}

void Water::evaluate(const EvaluationContext& context, FrameItem& item) const {
    item.marker = "effect_marker";
    item.extent = transformed(ringOf(Rect{area / -2, area / 2}), item.transform);
    Mesh mesh = meshOf(*this, WaterHeights(*this, Tally(*this, "speed", context.clock, 1.0 / 360).closed().now()));
    for (Mesh::Vertex& vertex : mesh.vertices)
        vertex.position = item.transform.map(vertex.position);
    mesh.liquid = {view == View::Side ? 0 : glint * (1 - darken), refraction * item.transform.meanScale()};
    if (const std::shared_ptr<ImageAsset> image = context.assets.imageFor(item, texture.path)) {
        mesh.liquid->texture = image->asTexture();
        mesh.liquid->toTexture = Affine::scaling({1.0 / image->pixels().width(), 1.0 / image->pixels().height()}) *
                                 Affine::translation(area / 2) * item.transform.inverted();
    }
    Strokes surface{.width = 1.5 * item.transform.meanScale(),
                    .color = lerp(lerp(color, Color::rgb(0xffffff), glint), Color(), darken).faded(2 * opacity)};
    for (size_t i = 1; view == View::Side && i < mesh.columns; ++i)
        surface.segments.push_back({mesh.vertices[i - 1].position, mesh.vertices[i].position});
    item.drawings.push_back(Drawing::of(std::move(mesh), {lit}));
    if (view == View::Side)
        item.drawings.push_back(Drawing::of(std::move(surface), {lit}));
}

std::vector<Field> Water::fields() {
    const Field share{.min = 0, .max = 1, .step = 0.02};
    return {
        field(&Water::area, "area", Text::tr("Area"), Text::tr("Its width and height, around its position."),
              {.unit = Unit::Pixels, .min = 1, .handle = Handle::Size}),
        field(&Water::view, "view", Text::tr("Seen"), Text::tr("From the side, its top is a waving line."),
              {.choices = {{"above", Text::tr("From above")},
                           {"tilted", Text::tr("Tilted")},
                           {"side", Text::tr("From the side")}}}),
        field(&Water::perspective, "perspective", Text::tr("Perspective"),
              Text::tr("How much larger the near waves look."),
              {.min = 0, .max = 1, .step = 0.02, .shownIf = whenEqual<&Water::view, View::Tilted>}),
        field(&Water::spacing, "spacing", Text::tr("Spacing"),
              Text::tr("Between its vertices, which is the size of a ripple."),
              {.unit = Unit::Pixels, .min = 1, .step = 0.5}),
        field(&Water::amplitude, "amplitude", Text::tr("Amplitude"), Text::tr("How far each vertex rises and falls."),
              {.unit = Unit::Pixels, .min = 0, .max = 1000, .step = 0.1}),
        field(&Water::speed, "speed", Text::tr("Speed"), Text::tr("360° is one rise and fall."),
              {.unit = Unit::DegreesPerSecond, .min = 0, .max = 36'000, .step = 5}),
        field(&Water::swell, "swell", Text::tr("Swell"), Text::tr("The height of long waves that roll across it."),
              {.unit = Unit::Pixels, .min = 0, .max = 1000, .step = 0.25}),
        field(&Water::swellLength, "swell_length", Text::tr("Swell length"),
              Text::tr("From crest to crest, along its width."),
              {.unit = Unit::Pixels, .min = 1, .shownIf = whenSet(&Water::swell)}),
        seedField<Water>(),
        field(&Water::color, "color", Text::tr("Colour"), Text::tr("It multiplies the texture, if there is one."),
              {.heading = Text::tr("Look")}),
        field(&Water::farColor, "far_color", Text::tr("Far colour"), Text::tr("At the horizon, or at the bottom."),
              {.shownIf = whenSet(&Water::view)}),
        field(&Water::opacity, "opacity", Text::tr("Opacity"), Text::tr("How much it hides of what lies beneath."),
              share),
        field(&Water::darken, "darken", Text::tr("Darken"), Text::tr("Toward black."), share),
        field(&Water::glint, "glint", Text::tr("Glint"), Text::tr("How brightly its slopes catch the light."), share),
        field(&Water::refraction, "refraction", Text::tr("Refraction"),
              Text::tr("How far a steep slope bends what lies beneath."),
              {.unit = Unit::Pixels, .min = 0, .max = 32, .step = 0.5}),
        field(&Water::texture, "texture", Text::tr("Texture"), Text::tr("An image that repeats over it.")),
        field(&Water::lit, "lit", Text::tr("Lit"), Text::tr("The lightmap darkens it, as it does the art.")),
    };
}

const Kind& waterKind() {
    static const KindOf<Water> kind({
        .key = "water",
        .label = Text::tr("Water surface"),
        .tip = Text::tr("Ripples and waves, from above, tilted or from the side."),
        .family = Family::Effect,
        .shortcut = "Shift+W",
    });
    return kind;
}

} // namespace gloam
