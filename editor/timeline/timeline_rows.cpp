#include "editor/timeline/timeline_rows.h"

namespace gloam {

std::vector<TimelineRow> timelineRowsOf(const Document& document) {
    const Scene& scene = document.scene();
    std::vector<TimelineRow> rows;
    if (!document.animator().performances().empty())
        for (size_t member = 0; member < scene.settings().members.items.size(); ++member)
            rows.push_back({TimelineRow::Type::Member, memberLabel(member), member});

    std::vector<const Object*> objects;
    for (const Id& id : document.animator().animated())
        objects.push_back(scene.find(id));
    std::ranges::sort(objects, {}, [&](const Object* object) {
        return object->id.isEmpty() ? DrawOrder() : scene.drawOrderOf(*object);
    });
    for (const Object* object : objects) {
        if (object->firstFrame > 0 || object->lastFrame >= 0)
            rows.push_back({.type = TimelineRow::Type::Range,
                            .label = Text::tr("%1: shown").arg(object->label()),
                            .object = object->id});
        for (const Track& track : object->tracks)
            rows.push_back({.label = QString("%1: %2").arg(object->label(), track.field->label.toLower()),
                            .object = object->id,
                            .field = track.field});
    }
    return rows;
}

} // namespace gloam
