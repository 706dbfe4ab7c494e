#include "effects/export/engines/package.h"
#include "effects/kinds/jumps/jump_marker.h"

namespace gloam {
namespace {

void writeLanding(JsonWriter& json, const Landing& landing) {
    json.key("marker").string(landing.marker.text());
    json.key("to_x").number(landing.position.x);
    json.key("to_y").number(landing.position.y);
}

void addWindZone(Package& package, const Object& object, const Course& course) {
    const FrameItem item = package.sampler.of(object, 1).frames.front();
    if (item.zone.empty())
        return;
    JsonWriter& json = package.json;
    package.beginEntry(object.id, item.transform.origin);
    package.writeRings(item.zone);
    const Vec2 acceleration = item.winds.empty() ? Vec2() : item.winds.front().acceleration;
    writeNumbers(json.key("acceleration"), {acceleration.x, acceleration.y});
    if (const auto found = std::ranges::find(course.deflectors, object.id, &Deflector::id);
        found != course.deflectors.end()) {
        writeLanding(json, found->landing);
        json.key("curve_frames").number(found->leastFrames);
    }
    json.end();
}

/// The free place nearest to the middle, or a few steps before the first pad.
Vec2 openPlace(const Package& package, const Course& course) {
    const Frame& frame = package.frame;
    Vec2 wanted = frame.bounds.center();
    if (!course.launchers.empty()) {
        const Launcher& pad = course.launchers.front();
        wanted =
            pad.position - normalized(pad.landing.position - pad.position) * boundsOf(pad.area).longestSide() * 1.5;
    }
    constexpr double room = 8;
    constexpr double goldenAngle = 137.508;
    for (int i = 0; i < 10'000; ++i) {
        const Vec2 place = wanted + directionOf(goldenAngle * i) * (room * std::sqrt(i));
        bool isFree = frame.bounds.contains(place);
        frame.forEachIn(Part::Occluders, Rect::around(place, room), [&](const FrameItem& item) {
            for (const Occluder& occluder : item.occluders)
                isFree = isFree && occluder.distanceTo(place) >= room;
        });
        if (isFree)
            return place;
    }
    return wanted;
}

void addMember(Package& package, size_t index, Vec2 start) {
    const Settings& settings = package.scene().settings();
    const PartyMember& member = settings.member(index);
    const Vec2 place = member.isPlaced ? member.position : start;
    JsonWriter& json = package.json;
    json.beginObject(JsonWriter::Layout::OneLine);
    json.key("x").number(roundedTo(place.x, 1e-6));
    json.key("y").number(roundedTo(place.y, 1e-6));
    json.key("casts_shadow").boolean(member.castsShadow && !member.hasLantern);
    json.key("lantern").boolean(member.hasLantern);
    json.key("lantern_radius").number(member.lanternRadius);
    const LinearColor color = toLinear(member.lanternColor);
    writeNumbers(json.key("lantern_color"), {color.begin(), color.end()});
    if (package.options().withArt) {
        const FrameItemPtr item = evaluateMember(member, index, {}, settings.fps, *package.sampler.assets());
        json.key("sprite").string(package.addImage(
            QString("member%1").arg(index), item->pictures.back().image.convertToFormat(QImage::Format_RGBA8888)));
    }
    json.end();
}

} // namespace

void addCourse(Package& package) {
    Animator animator;
    const Scene& posed = animator.update(package.scene(), {}).scene;
    const Course course = animator.course();
    JsonWriter& json = package.json;

    json.key("markers").beginArray();
    for (const Object* object : package.objects) {
        if (object->kind->family == Family::Jump && directionOf(*object, package.scene()).settled > 0)
            package.note(object->id, Text::tr("for jumps, it stays as it is at frame 0"));
        if (const std::optional<Landing> landing = landingAt(posed, object->id)) {
            package.beginEntry(object->id, landing->position);
            json.end();
        }
    }
    json.end();

    json.key("pads").beginArray();
    for (const Launcher& pad : course.launchers) {
        package.beginEntry(pad.id, pad.position);
        package.writeRings(pad.area);
        writeLanding(json, pad.landing);
        json.end();
    }
    json.end();

    json.key("wind_zones").beginArray();
    for (const Object* object : package.objects)
        if (object->kind->key == "wind_zone")
            addWindZone(package, *object, course);
    json.end();

    const Settings& settings = package.scene().settings();
    json.key("party").beginObject();
    json.key("jump_frames").number(settings.jumpFrames);
    json.key("lift").number(settings.lift);
    json.key("stagger").number(settings.stagger);
    json.key("landing_frames").number(settings.landingFrames);
    json.key("spacing").number(settings.spacing);
    json.key("walk_speed").number(settings.walkSpeed);
    json.key("members").beginArray();
    const Vec2 start = settings.member(0).isPlaced ? settings.member(0).position : openPlace(package, course);
    for (size_t i = 0; i < settings.members.items.size(); ++i)
        addMember(package, i, start);
    json.end();
    json.end();
}

} // namespace gloam
