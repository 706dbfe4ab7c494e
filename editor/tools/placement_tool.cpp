#include "editor/tools/placement_tool.h"

#include "effects/document/edits.h"

namespace gloam {

bool PlacementTool::cancel() {
    const bool wasLinking = std::exchange(linking_, std::nullopt).has_value();
    if (!std::exchange(draft_, nullptr) && !wasLinking)
        return false;
    document().cancelPreview();
    Q_EMIT changed();
    return true;
}

void PlacementTool::draw(Overlay& overlay) {
    if (aim_)
        overlay.knob(*aim_, Overlay::Knob::Small, overlayColor::selected);
}

void PlacementTool::begin() {
    draft_ = newObject(document().scene(), document().hierarchy(), kind_, document().selection());
}

void PlacementTool::show(Vec2 position, const std::function<void(Object&)>& shape) {
    const std::shared_ptr<Object> object = draft_->copy();
    setField(*object, *kind_.field("position"), tidied(position));
    shape(*object);
    document().preview(with(document().committedScene(), object), IdSet{object->id});
}

void PlacementTool::showOutline(const Ring& outline, const std::vector<Ring>& holes) {
    const auto relative = [&](Ring ring) {
        for (Vec2& point : ring)
            point = tidied(point - outline.front());
        return ring;
    };
    show(outline.front(), [&](Object& object) {
        setField(object, *kind_.fieldOfType<Ring>(), relative(outline));
        std::vector<Ring> relativeHoles;
        std::ranges::transform(holes, std::back_inserter(relativeHoles), relative);
        if (const Field* field = kind_.fieldOfType<std::vector<Ring>>())
            setField(object, *field, relativeHoles);
    });
}

void PlacementTool::finish() {
    if (document().scene().objectCount() > limits::objects) {
        cancel();
        Q_EMIT document().failed(tr("That would pass the limit of %1 objects.").arg(limits::objects));
        return;
    }
    draft_ = nullptr;
    document().commit(tr("Add %1").arg(kind_.label.toLower()));
}

bool PlacementTool::pressLinks(const Pointer& pointer) {
    for (const Id& id : linkField() ? context().objectsAt(document().frame(), pointer.scene) : std::vector<Id>())
        if (document().scene().find(id)->kind == &kind_) {
            document().select({id});
            linking_ = {id, pointer};
            return true;
        }
    return false;
}

bool PlacementTool::moveLinks(const Pointer& pointer) {
    if (linking_ && !linking_->drag && context().isDrag(linking_->pressed, pointer))
        linking_->drag = linkDrag(context(), linking_->from, *linkField());
    if (linking_ && linking_->drag)
        document().preview(linking_->drag->sceneAt(pointer));
    return linking_.has_value();
}

bool PlacementTool::releaseLinks() {
    const std::optional<Linking> linking = std::exchange(linking_, std::nullopt);
    if (!linking)
        return false;
    if (isPlacing())
        finish();
    else if (linking->drag)
        document().commit(linking->drag->name);
    else
        Q_EMIT objectClicked(linking->from);
    return true;
}

void PlacementTool::aimAt(std::optional<Vec2> point) {
    if (std::exchange(aim_, point) != point)
        Q_EMIT changed();
}

} // namespace gloam
