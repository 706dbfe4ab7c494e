#include "effects/export/engines/motion.h"

#include "effects/scene/object_parts.h"

namespace gloam {
namespace {

/// For a flicker that never repeats in the editor.
constexpr int flickerSeconds = 8;

bool closes(const Track& track, int frame) {
    if (track.field->key == "rotation")
        return std::remainder(std::get<double>(track.at(frame)) - std::get<double>(track.at(0)), 360) == 0;
    return track.at(frame) == track.at(0);
}

int ownLoopOf(const Object& object, int fps) {
    const std::optional<int> loop =
        object.kind->family == Family::Light ? object.kind->loopFrames(object) : std::nullopt;
    return !loop ? 1 : *loop > 0 ? std::min(*loop, limits::flipbookFrames) : flickerSeconds * fps;
}

} // namespace

void writeNumbers(JsonWriter& json, const std::vector<double>& numbers) {
    json.beginArray(JsonWriter::Layout::OneLine);
    for (const double number : numbers)
        json.number(roundedTo(number, 1e-6));
    json.end();
}

void Motion::write(JsonWriter& json, std::string_view key,
                   const std::function<std::vector<double>(const FrameItem&)>& numbersOf) const {
    std::vector<std::vector<double>> rows;
    std::ranges::transform(frames, std::back_inserter(rows), numbersOf);
    if (std::ranges::count(rows, rows.front()) == std::ssize(rows))
        return;
    json.key(key).beginObject(JsonWriter::Layout::OneLine);
    json.key("loop_from").number(loopFrom);
    json.key("frames").beginArray();
    for (const std::vector<double>& row : rows)
        writeNumbers(json, row);
    json.end();
    json.end();
}

Direction directionOf(const Object& object, const Scene& scene) {
    std::vector<const Object*> directors{&object};
    Direction direction;
    for (size_t i = 0; i < directors.size(); ++i) {
        const Object& one = *directors[i];
        for (const Id& link : {one.parent, one.follow})
            if (const Object* next = link.isEmpty() ? nullptr : scene.find(link);
                next && std::ranges::count(directors, next) == 0)
                directors.push_back(next);
        for (const Track& track : one.tracks)
            direction.settled = std::max(direction.settled, track.keys.back().frame);
        direction.settled = std::max({direction.settled, one.firstFrame, one.lastFrame + 1});
    }
    for (const Object* one : directors)
        direction.closes =
            direction.closes && one->firstFrame == 0 && one->lastFrame < 0 &&
            std::ranges::all_of(one->tracks, [&](const Track& track) { return closes(track, direction.settled); });
    return direction;
}

const Stage& MotionSampler::posedAt(int frame) {
    while (std::ssize(stages_) <= frame) {
        progress_.throwIfCancelled();
        stages_.push_back(animator_.update(scene_, {int(stages_.size())}));
    }
    return stages_[frame];
}

Motion MotionSampler::of(const Object& object, int loop) {
    progress_.throwIfCancelled();
    const int fps = scene_.settings().fps;
    const Direction direction = directionOf(object, scene_);
    const int settled = std::min(direction.settled, limits::flipbookFrames);
    if (loop == 0 && direction.closes)
        loop = settled;
    const int period = loop > 0 ? loop : ownLoopOf(object, fps);

    Motion motion{.loopFrom = loop > 0 ? 0 : settled};
    for (int frame = 0; frame < motion.loopFrom + period; ++frame) {
        const Stage& stage = posedAt(std::min(frame, settled));
        const Clock clock{frame, fps, {0, period > 1 ? period : 0}};
        FrameItem& item = motion.frames.emplace_back();
        item.id = object.id;
        item.transform = stage.scene.transformOf(object.id);
        addParts(stage.scene, *stage.scene.find(object.id), {*assets_, false, false, clock, &stage}, item);
        item.drawings.clear();
    }
    return motion;
}

Motion MotionSampler::ofAmbient() {
    Motion motion = of(scene_.settings());
    for (int frame = 0; FrameItem & item : motion.frames)
        item.lights = {{.color = toLinear(posedAt(frame++).scene.settings().ambient)}};
    return motion;
}

} // namespace gloam
