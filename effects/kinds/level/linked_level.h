#pragma once

#include "effects/kinds/casters/caster.h"
#include "effects/kinds/level/level_link.h"

namespace gloam {

/// Turns each of the level's objects that has this name or class into a preset, a pad or a marker.
struct LevelRule : Record {
    QString match;
    /// The key of a built-in preset, or of a kind.
    QString becomes;
    /// In place of that, a preset of the user's.
    ImagePath preset;
    Vec2 offset;

    static const RecordType& type();
};

/// What the user has changed of one derived object. Its changed properties are kept as this record's unknown keys, with
/// paths relative to the level's file, so that they outlast a time when the level lacks the object.
struct LevelOverride : Record {
    QString object;
    bool removed = false;
    /// From where the level has it, so that it goes along when the level changes.
    Vec2 moved;

    static const RecordType& type();
};

/// A level of another editor. Its art and its walls are parts of this one object; what its rules derive are its
/// children.
struct LinkedLevel : Object {
    ImagePath file;
    QString level;
    QStringList walls;
    Records rules{LevelRule::type(), 0};
    bool showsArt = true;
    bool showsBackground = false;
    CasterMaterial material;
    /// The level's bounds when it was last read. While the scene has the same, it follows them.
    Vec2 lastOrigin;
    Vec2 lastSize;
    Records overrides{LevelOverride::type(), 0};

    /// Null until it has been linked.
    std::shared_ptr<const LevelLink> link;

    static std::vector<Field> fields();

    void evaluate(const EvaluationContext& context, FrameItem& item) const;
    /// Takes its derived children out of the scene, and keeps what the user changed of them in `overrides`.
    void collapse(Scene& scene, const Hierarchy& hierarchy) const;
    QStringList linkedFiles() const;
};

const Kind& levelKind();

} // namespace gloam
