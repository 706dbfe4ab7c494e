#include "effects/scene/object.h"

#include "effects/core/text.h"
#include "effects/scene/kind.h"

namespace gloam {

QString Object::label() const {
    return name.isEmpty() ? kind->label : name;
}

std::shared_ptr<Object> Object::copy() const {
    return kind->copy(*this);
}

void replaceLinks(Object& object, const std::function<Id(const Id&)>& replacement) {
    for (const Field& field : object.kind->fields) {
        if (field.holds<Id>()) {
            field.set(object, replacement(std::get<Id>(field.get(object))));
        } else if (field.holds<std::vector<Id>>()) {
            auto links = std::get<std::vector<Id>>(field.get(object));
            std::ranges::transform(links, links.begin(), replacement);
            field.set(object, links);
        }
    }
}

const std::vector<Field>& commonFields() {
    static const std::vector<Field> fields{
        field(&Object::name, "name", Text::tr("Name"), Text::tr("What the outliner and messages call it.")),
        field(&Object::position, "position", Text::tr("Position"), Text::tr("Relative to its group, y down."),
              {.unit = Unit::Pixels}),
        field(&Object::rotation, "rotation", Text::tr("Rotation"), Text::tr("Clockwise, about its position."),
              {.unit = Unit::Degrees}),
        field(&Object::scale, "scale", Text::tr("Scale"), Text::tr("Along its own axes. A negative value mirrors it."),
              {.min = -limits::scale, .max = limits::scale, .step = 0.05}),
        field(&Object::visible, "visible", Text::tr("Visible"),
              Text::tr("A hidden object is left out of the picture and of every bake.")),
        field(&Object::locked, "locked", Text::tr("Locked"),
              Text::tr("A locked object cannot be picked or moved in the viewport.")),
    };
    return fields;
}

const std::vector<Field>& timingFields() {
    static const std::vector<Field> fields{
        field(&Object::follow, "follow", Text::tr("Follows"),
              Text::tr("An object or a member of the party that it stays with, in place of its own position.")),
        field(&Object::followOffset, "follow_offset", Text::tr("Offset"), Text::tr("From what it follows."),
              {.unit = Unit::Pixels,
               .shownIf = [](const Record& object) { return !static_cast<const Object&>(object).follow.isEmpty(); }}),
        field(&Object::firstFrame, "first_frame", Text::tr("First frame"), Text::tr("It is hidden before this frame."),
              {.min = 0, .max = limits::frames, .keyable = false}),
        field(&Object::lastFrame, "last_frame", Text::tr("Last frame"),
              Text::tr("It is hidden after this frame. −1 shows it to the end."),
              {.min = -1, .max = limits::frames, .minLabel = Text::tr("end"), .keyable = false}),
    };
    return fields;
}

} // namespace gloam
