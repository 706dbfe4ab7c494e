#include "effects/export/engines/package.h"

#include "effects/export/image_writer.h"

namespace gloam {

void Package::note(const Id& object, const QString& message) {
    if (const Problem problem{.object = object, .message = message}; std::ranges::count(notes, problem) == 0)
        notes.push_back(problem);
}

void Package::beginEntry(const Id& id, Vec2 place) {
    const Object* object = id.isEmpty() ? nullptr : scene().find(id);
    json.beginObject(JsonWriter::Layout::OneLine);
    json.key("id").string(id.text());
    json.key("name").string(object ? object->label() : QString());
    json.key("x").number(place.x);
    json.key("y").number(place.y);
}

void Package::writeRings(const Shape& shape, Vec2 origin) {
    json.key("rings").beginArray();
    for (const Ring& ring : shape) {
        std::vector<double> numbers;
        for (const Vec2 corner : ring)
            numbers.insert(numbers.end(), {corner.x - origin.x, corner.y - origin.y});
        writeNumbers(json, numbers);
    }
    json.end();
}

QString Package::addImage(const QString& ending, const QImage& image) {
    job.progress.throwIfCancelled();
    QString name = stem + '.' + ending + ".png"; // No stem has a dot, so two scenes' names never meet.
    writePng(folder.add(name), image);
    return name;
}

const Light* firstLightOf(const Motion& motion) {
    const auto lit = std::ranges::find_if(motion.frames, [](const FrameItem& item) { return !item.lights.empty(); });
    return lit == motion.frames.end() ? nullptr : &lit->lights.front();
}

bool isLive(const Object& object) {
    const Field* live = object.kind->field("live");
    return live && std::get<bool>(live->get(object));
}

} // namespace gloam
