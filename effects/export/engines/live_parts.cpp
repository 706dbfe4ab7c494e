#include "effects/export/engines/package.h"
#include "effects/lighting/light_placement.h"

namespace gloam {
namespace {

constexpr double circleTolerance = 0.2;

void noteLimits(Package& package, const Id& id, const Light& light) {
    QStringList lost;
    for (const auto& [has, what] : {std::pair(light.sourceRadius > 0, Text::tr("soft shadows")),
                                    {!light.falloff.samples.empty(), Text::tr("drawn falloff")},
                                    {!light.cookie.isNull(), Text::tr("cookie")},
                                    {light.haze > 0, Text::tr("haze")},
                                    {package.frame.style.bands > 0, Text::tr("bands")},
                                    {!light.ignored.empty(), Text::tr("list of casters to ignore")}})
        if (has)
            lost.push_back(what);
    if (!lost.isEmpty())
        package.note(id, Text::tr("the game draws its light without: %1").arg(lost.join(", ")));
}

void addLight(Package& package, const LiveLight& live) {
    const Light& first = *firstLightOf(live.motion);
    // x, y, angle, radius, red, green, blue
    const auto numbersOf = [&](const FrameItem& item) {
        const Light& light = item.lights.empty() ? first : item.lights.front();
        const std::optional<Vec2> place = shiningPoint(package.frame, light);
        const Vec2 at = place.value_or(light.position);
        const LinearColor color = item.lights.empty() || !place ? LinearColor() : light.color;
        return std::vector<double>{at.x, at.y, angleOf(light.direction), light.radius, color[0], color[1], color[2]};
    };
    const std::vector<double> now = numbersOf(live.motion.frames.front());
    const std::array<float, 4> falloff =
        first.falloff.samples.empty() ? first.falloff.polynomial : std::array<float, 4>{0, 0, 1, 0};
    const Light::Cone cone = first.cone.value_or(Light::Cone{std::numbers::pi, std::numbers::pi});

    JsonWriter& json = package.json;
    package.beginEntry(live.id, {now[0], now[1]});
    json.key("angle").number(now[2]);
    json.key("radius").number(now[3]);
    json.key("source_radius").number(first.sourceRadius);
    writeNumbers(json.key("color"), {now[4], now[5], now[6]});
    writeNumbers(json.key("falloff"), {falloff.begin(), falloff.end()});
    writeNumbers(json.key("cone"), {2 * toDegrees(cone.inner), 2 * toDegrees(cone.outer)});
    live.motion.write(json, "track", numbersOf);
    json.end();
    if (package.hasRuntime())
        noteLimits(package, live.id, first);
}

/// Leaves the entry open.
void beginCaster(Package& package, const FrameItem& item, const Occluder& occluder) {
    const Material& material = occluder.material;
    JsonWriter& json = package.json;
    package.beginEntry(item.id, item.transform.origin);
    json.key("live").boolean(material.isLive);
    json.key("lit").boolean(!occluder.litArea.empty());
    json.key("glass").boolean(material.isGlass);
    json.key("height").number(std::isinf(material.height) ? -1 : material.height);
    package.writeRings(occluder.outline(circleTolerance), item.transform.origin);
}

void addLiveCaster(Package& package, const Object& object) {
    const Motion motion = package.sampler.of(object);
    const auto shown = std::ranges::find_if(motion.frames, [](const FrameItem& one) { return !one.occluders.empty(); });
    if (shown == motion.frames.end())
        return;
    for (const Occluder& occluder : shown->occluders) {
        beginCaster(package, *shown, occluder);
        motion.write(package.json, "track", [&](const FrameItem& item) {
            return std::vector{item.transform.origin.x, item.transform.origin.y,
                               angleOf(item.transform.xAxis) - angleOf(shown->transform.xAxis),
                               item.occluders.empty() ? 0.0 : 1.0};
        });
        package.json.end();
    }
    for (const Track& track : object.tracks)
        if (track.field->key != "position" && track.field->key != "rotation" && track.field->key != "visible")
            package.note(object.id,
                         Text::tr("its shadow does not follow the keys of its %1").arg(track.field->label.toLower()));
}

} // namespace

void addLiveParts(Package& package, const std::vector<LiveLight>& lights) {
    JsonWriter& json = package.json;
    json.key("lights").beginArray();
    for (const LiveLight& light : lights)
        addLight(package, light);
    json.end();

    json.key("casters").beginArray();
    bool hasFineMaterials = false;
    for (const FrameItem* item : package.frame.itemsIn(Part::Occluders, Rect::around({}, 4 * limits::coordinate)))
        for (const Occluder& occluder : item->occluders) {
            beginCaster(package, *item, occluder);
            json.end();
            const Material& material = occluder.material;
            hasFineMaterials |= material.isGlass || material.litDepth > 0 || !std::isinf(material.height);
        }
    for (const Object* object : package.objects) {
        if (object->kind->family != Family::Caster)
            continue;
        if (isLive(*object))
            addLiveCaster(package, *object);
        else if (directionOf(*object, package.scene()).settled > 0)
            package.note(object->id, Text::tr("it is not live, so its shadow stays as it is at frame 0"));
    }
    json.end();
    if (hasFineMaterials && package.hasRuntime())
        package.note({}, Text::tr("for live lights, casters have no height or lit depth, and glass is clear"));
    if (lights.size() > 1 && package.options().engine == ExportOptions::Engine::Godot)
        package.note({}, Text::tr("where live lights overlap, Godot adds them brighter than the editor does"));
}

} // namespace gloam
