#pragma once

#include "editor/tools/drags.h"

namespace gloam {

/// Selects objects, and edits the selection by its body and its handles.
class SelectTool : public Tool {
    Q_OBJECT

public:
    explicit SelectTool(const ToolContext& context);

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    void leave() override;
    bool prepareMenu(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    bool cancel() override;
    void draw(Overlay& overlay) override;
    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    /// From the button going down until it comes up.
    struct Gesture {
        Pointer pressed;
        std::optional<Grip> grip;
        std::vector<Id> under;
        IdSet selectionBefore;
        std::optional<Drag> drag;
        std::optional<Rect> box;
    };

    const Handles& handles();
    std::vector<Id> objectsUnder(const Pointer& pointer) const;
    void hover(const Pointer& pointer);
    void startDragging(Gesture& gesture);
    void click(const Gesture& gesture);
    void insertVertex(const Grip& grip);

    std::optional<Handles> handles_; ///< Made on demand after each change.
    /// Objects have come or gone, and the frame that handles are measured on does not have them yet.
    bool awaitsFrame_ = false;
    std::optional<Gesture> gesture_;
    std::optional<Grip> hoveredGrip_;
    Id hoveredObject_;
    std::optional<Grip> chosenVertex_;
    Id lastCycled_;
};

} // namespace gloam
