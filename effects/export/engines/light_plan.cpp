#include "effects/export/engines/light_plan.h"

namespace gloam {
namespace {

constexpr int mostPhases = 12;

bool moves(const Motion& motion, const Light& first) {
    const bool hasFront = first.cone || !first.cookie.isNull() || first.sun || first.beam;
    return std::ranges::any_of(motion.frames, [&](const FrameItem& item) {
        return std::ranges::any_of(item.lights, [&](const Light& light) {
            return light.position != first.position || light.radius != first.radius ||
                   (hasFront && light.direction != first.direction);
        });
    });
}

void noteUnplayedKeys(Package& package, const Object& object) {
    static const std::array<std::string_view, 8> played{"position", "rotation", "scale",     "visible",
                                                        "radius",   "color",    "intensity", "flicker"};
    for (const Track& track : object.tracks)
        if (std::ranges::count(played, track.field->key) == 0)
            package.note(object.id,
                         Text::tr("the keys of its %1 are listed, but not played").arg(track.field->label.toLower()));
}

LightPlan::Layer ownLayerOf(const Package& package, const Object& object, const Light& light) {
    const bool isByLight = package.options().layers == ExportOptions::Layers::ByLight;
    return isByLight ? LightPlan::Layer{object.label(), object.id} : LightPlan::Layer{light.group};
}

/// At the brightest that it gets, so that its layer is only ever dimmed.
Light bakedAtItsPeak(Package& package, const Object& object, const Motion& motion, LightPlan& plan) {
    const Light& first = *firstLightOf(motion);
    Light light = first;
    bool varies = false;
    for (const FrameItem& other : motion.frames) {
        varies = varies || colorOf(other) != first.color;
        for (size_t channel = 0; channel < 3; ++channel)
            light.color[channel] = std::max(light.color[channel], colorOf(other)[channel]);
    }
    if (const LightPlan::Layer layer = ownLayerOf(package, object, light); varies || !layer.light.isEmpty()) {
        light.group = '\n' + object.id.text();
        plan.layers.insert(light.group, {layer.name, object.id, motion, light.color});
    }
    return light;
}

/// Shimmer and caustics, as layers that fade into each other. Lights with the same layer and loop share them.
std::vector<Light> bakedInPhases(Package& package, const Object& object, const Motion& motion, LightPlan& plan) {
    const int loop = int(motion.frames.size());
    const int phases = std::min(loop, mostPhases);
    if (phases < loop)
        package.note(object.id, Text::tr("its pattern moves by fading through %1 pictures").arg(phases));
    const auto frameOf = [&](int phase) { return phase * loop / phases; };
    std::vector<Light> lights;
    for (int phase = 0; phase < phases; ++phase) {
        Light& light = lights.emplace_back(motion.frames[frameOf(phase)].lights.front());
        LightPlan::Layer layer = ownLayerOf(package, object, light);
        layer.peak = {1, 1, 1};
        layer.motion = Motion{std::vector<FrameItem>(loop)};
        // A ramp up from the phase before, which for the first is at the end of the loop, and down to the next.
        const int before = frameOf(phase + phases - 1) - loop;
        const int own = frameOf(phase);
        const int after = frameOf(phase + 1);
        for (int frame = before + 1; frame < after; ++frame) {
            const float weight = 1 - float(frame - own) / float((frame < own ? before : after) - own);
            layer.motion->frames[(frame + loop) % loop].lights = {{.color = {weight, weight, weight}}};
        }
        light.group = QStringList{{}, toText(loop), toText(phase), layer.light.text(), layer.name}.join('\n');
        plan.layers.insert(light.group, layer);
    }
    return lights;
}

std::vector<Light> lightsToBake(Package& package, const Object& object, const Motion& motion, LightPlan& plan) {
    const Light& first = *firstLightOf(motion);
    if (!first.sun && !first.beam && !first.glow) {
        if (!first.isLive && !moves(motion, first))
            return {bakedAtItsPeak(package, object, motion, plan)};
        if (!first.isLive)
            package.note(object.id, Text::tr("it moves, so it is exported as a live light"));
        plan.live.push_back({object.id, motion});
        return {};
    }
    if (first.isLive)
        package.note(object.id, Text::tr("only point lights can be live in a game, so it is baked"));
    const bool hasPattern = object.kind->loopFrames(object).has_value();
    if (hasPattern && directionOf(object, package.scene()).settled == 0)
        return bakedInPhases(package, object, motion, plan);
    if (hasPattern || moves(motion, first))
        package.note(object.id, Text::tr("it is baked as it first appears, without its movement"));
    return {bakedAtItsPeak(package, object, motion, plan)};
}

} // namespace

LinearColor colorOf(const FrameItem& item) {
    return item.lights.empty() ? LinearColor() : item.lights.front().color;
}

LightPlan planLights(Package& package) {
    LightPlan plan{package.frame};
    for (const Object* object : package.objects) {
        const Motion motion = object->kind->family == Family::Light ? package.sampler.of(*object) : Motion();
        if (!firstLightOf(motion))
            continue;
        noteUnplayedKeys(package, *object);
        const auto item = std::make_shared<FrameItem>(*plan.frame.find(object->id));
        item->lights = lightsToBake(package, *object, motion, plan);
        for (Light& light : item->lights)
            light.isLive = false;
        plan.frame.put(item);
    }
    return plan;
}

} // namespace gloam
