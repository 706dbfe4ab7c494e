#pragma once

#include "editor/tools/tool.h"

namespace gloam {

/// A point of the selection that can be dragged.
struct Grip {
    enum class Role { Vertex, NewVertex, Radius, Measure, Aim, Link, Scale, Rotate };

    Role role = Role::Vertex;
    Vec2 position;
    /// What it edits, for vertices, radii, measures and links. A new vertex goes before the one at `index`.
    const Field* field = nullptr;
    size_t ring = 0;
    size_t index = 0;
    /// For scaling: its place on the box, as shares of the width and height.
    Vec2 share;

    bool isSameAs(const Grip& other) const {
        return role == other.role && field == other.field && ring == other.ring && index == other.index &&
               share == other.share;
    }
};

/// The box around the selection. For one object it turns with that object.
struct SelectionBox {
    Affine toScene; ///< A rotation.
    Rect extent;

    Vec2 at(Vec2 share) const { return toScene.map(extent.at(share)); }
};

/// The handles of the selection, worked out from its objects' fields and extents. It knows no kinds.
class Handles {
public:
    explicit Handles(const ToolContext& context);

    /// The selected objects that can move.
    const std::vector<Id>& objects() const { return objects_; }
    const SelectionBox& box() const { return box_; }

    std::optional<Grip> gripAt(Vec2 point) const;
    /// A new vertex on the side that passes through `point`, if any does.
    std::optional<Grip> sideAt(Vec2 point) const;
    void draw(Overlay& overlay, const std::optional<Grip>& hovered, const std::optional<Grip>& chosen) const;

private:
    struct Outline {
        const Field* field;
        size_t ring;
        Ring points; ///< In the scene.
    };
    struct RadiusRing {
        const Field* field;
        Circle circle;
    };

    struct LinkArm {
        const Field* field;
        Vec2 from;
        Vec2 direction;
    };

    void addMeasure(const Object& object, const Field& field, const Affine& transform);
    std::vector<Grip> grips() const;
    void addBoxGrips(std::vector<Grip>& grips) const;
    /// Clear of the vertices, which often lie on the extent's corners.
    Rect paddedExtent() const { return box_.extent.grown(camera_.sceneLength(12)); }
    bool hasBox() const { return !box_.extent.isEmpty() && box_.extent.longestSide() > 0; }

    const Camera& camera_;
    std::vector<Id> objects_;
    SelectionBox box_;
    std::vector<Outline> outlines_;
    std::vector<RadiusRing> radii_;
    std::vector<LinkArm> links_;
    /// Angles, lengths, places and sizes. All but the last are drawn with a line from `pivot_`.
    std::vector<Grip> measures_;
    Vec2 pivot_;
    std::optional<Vec2> aim_;
};

} // namespace gloam
