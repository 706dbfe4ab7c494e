#pragma once

#include "editor/tools/placement_tool.h"

namespace gloam {

/// Asks for an image file, then stamps objects that show it.
class ImageTool : public PlacementTool {
    Q_OBJECT

public:
    using PlacementTool::PlacementTool;

    bool prepare(QWidget* window) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    void draw(Overlay& overlay) override;
    QString hint() const override;

    /// Adds one object, centred on `at`, without asking. False, after telling the user, if the file is no image.
    bool placeFile(QWidget* window, const QString& path, Vec2 at);

private:
    bool load(QWidget* window, const QString& path);
    /// Level art in a scene that has nothing yet: the scene takes its size.
    bool wouldBeLevel() const { return kind().family == Family::Art && document().committedScene().objectCount() == 0; }

    QString path_;
    QImage image_;
    std::optional<Vec2> corner_;
};

} // namespace gloam
