#pragma once

#include "effects/levels/godot/value.h"
#include "effects/levels/reading/level_builder.h"

namespace gloam::godot {

struct Resource {
    QString type;
    const Properties* properties = nullptr; ///< Null for a file that is not text, such as an image.
    QString file;                           ///< Empty for one that is built into another file.
};

/// The files of the Godot project that a scene is in. Each is read when it is first needed.
class Project {
public:
    explicit Project(LevelBuilder& builder);

    LevelBuilder& builder() const { return builder_; }
    /// Of the section "rendering" of project.godot.
    const Properties& rendering() const { return rendering_; }

    /// `tag` is that of its first section.
    const TextFile& open(const QString& path, const char* tag);
    /// Of ExtResource("id"). Fails unless the file exists.
    QString pathOf(const Value& reference) const;
    Resource follow(const Value& reference);
    /// Fails unless it is stored as text.
    const Properties& propertiesOf(const Value& reference);
    /// Null if there is no reference, or it is to a sort of texture that is left out.
    QImage texture(const Value* reference, int depth = 0);

private:
    LevelBuilder& builder_;
    QString settingsFile_;
    Properties rendering_;
    std::map<QString, TextFile> files_;
};

inline QRect pixelsOf(const Rect& rect) {
    const Rect kept = rect.intersected(Rect::around({}, limits::levelNumber));
    return kept.isEmpty() ? QRect() : QRectF(kept.min.x, kept.min.y, kept.size().x, kept.size().y).toRect();
}

} // namespace gloam::godot
