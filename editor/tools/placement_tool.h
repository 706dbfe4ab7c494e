#pragma once

#include "editor/tools/drags.h"

namespace gloam {

/// The base of the tools that add an object of one kind. The object is in the scene, casting and shining, from the
/// first click; it becomes an undo step when it is finished. If the kind has a link, a drag from such an object
/// makes that link.
class PlacementTool : public Tool {
    Q_OBJECT

public:
    PlacementTool(const ToolContext& context, const Kind& kind) : Tool(context), kind_(kind) {}

    void leave() override { aimAt({}); }
    /// A double click places one object, not two on one spot.
    bool doubleClick(const Pointer&) override { return !linkField(); }
    bool cancel() override;
    bool tracesArt() const override { return kind_.family == Family::Caster; }
    void draw(Overlay& overlay) override;

protected:
    const Kind& kind() const { return kind_; }
    bool isPlacing() const { return draft_ != nullptr; }

    void begin();
    /// Shows the new object at `position`, as `shape` changes it.
    void show(Vec2 position, const std::function<void(Object&)>& shape);
    /// The same for an object with an outline and perhaps holes, given in scene coordinates.
    void showOutline(const Ring& outline, const std::vector<Ring>& holes = {});
    void finish();

    const Field* linkField() const { return kind_.fieldWith(Handle::Link); }
    /// Each is true if it has dealt with the event, as part of a link.
    bool pressLinks(const Pointer& pointer);
    bool moveLinks(const Pointer& pointer);
    bool releaseLinks();
    /// From the object that is being placed.
    void linkFromDraft(const Pointer& pressed) { linking_ = {draft_->id, pressed}; }
    /// Empty unless a link is being dragged.
    QString linkHint() const { return linking_ && linking_->drag ? linking_->drag->hint : QString(); }

    /// Marks where a click would land.
    void aimAt(std::optional<Vec2> point);

private:
    struct Linking {
        Id from;
        Pointer pressed;
        std::optional<Drag> drag;
    };

    const Kind& kind_;
    std::optional<Linking> linking_;
    ObjectPtr draft_;
    std::optional<Vec2> aim_;
};

} // namespace gloam
