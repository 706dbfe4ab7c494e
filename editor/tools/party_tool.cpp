#include "editor/tools/party_tool.h"

#include "effects/document/edits.h"

namespace gloam {
namespace {

/// With no place, the member goes back in line.
Scene withMemberAt(const Scene& scene, size_t member, std::optional<Vec2> place) {
    return withField(scene, {Id()}, "members", [&](const Value& old) {
        auto members = std::get<Records>(old);
        members.modify(member, [&](Record& record) {
            static_cast<PartyMember&>(record).isPlaced = place.has_value();
            static_cast<PartyMember&>(record).position =
                Rect::around({}, limits::coordinate).nearestTo(place.value_or(Vec2()));
        });
        return members;
    });
}

} // namespace

bool PartyTool::prepare(QWidget*) {
    document().select({}); // The inspector then shows the party's settings.
    return true;
}

std::optional<size_t> PartyTool::memberAt(Vec2 point) const {
    const std::vector<std::optional<Vec2>> starts = document().scene().settings().memberStarts();
    for (size_t member = 0; member < starts.size(); ++member) {
        const FrameItem* item = document().frame().find(memberId(member));
        if ((starts[member] && distance(*starts[member], point) < context().camera.sceneLength(8)) ||
            (item && boundsOf(*item, Part::Pictures).contains(point)))
            return member;
    }
    return std::nullopt;
}

size_t PartyTool::nextMember() const {
    const std::vector<std::optional<Vec2>> starts = document().scene().settings().memberStarts();
    return size_t(std::ranges::find(starts, false, &std::optional<Vec2>::has_value) - starts.begin()) % starts.size();
}

void PartyTool::press(const Pointer& pointer) {
    dragged_ = memberAt(pointer.scene).value_or(nextMember());
    move(pointer);
}

void PartyTool::move(const Pointer& pointer) {
    if (dragged_)
        document().preview(withMemberAt(document().committedScene(), *dragged_,
                                        context().snapped(pointer.scene, pointer, ToolContext::Snapping::Center)));
}

void PartyTool::release(const Pointer& pointer) {
    move(pointer);
    if (std::exchange(dragged_, std::nullopt))
        document().commit(tr("Place the party"));
}

bool PartyTool::prepareMenu(const Pointer& pointer) {
    if (const std::optional<size_t> member = cancel() ? std::nullopt : memberAt(pointer.scene))
        document().edit(tr("Put back in line"), withMemberAt(document().scene(), *member, std::nullopt));
    return false;
}

bool PartyTool::cancel() {
    if (!std::exchange(dragged_, std::nullopt))
        return false;
    document().cancelPreview();
    return true;
}

void PartyTool::draw(Overlay& overlay) {
    for (const std::optional<Vec2>& start : document().scene().settings().memberStarts())
        if (start)
            overlay.knob(*start, Overlay::Knob::Round, overlayColor::handle);
}

QString PartyTool::hint() const {
    return tr("Click to place: %1. Drag a member to move it; right-click puts it back in line.")
        .arg(memberLabel(nextMember()));
}

} // namespace gloam
