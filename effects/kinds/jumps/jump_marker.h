#pragma once

#include "effects/jumps/course.h"
#include "effects/scene/scene.h"

namespace gloam {

struct JumpMarker : Object {
    void evaluate(const EvaluationContext&, FrameItem& item) const { item.marker = "landing_marker"; }
};

const Kind& jumpMarkerKind();

/// The declaration of an object's link to a marker.
template <class Owner>
Field markerField(const QString& tip) {
    return field(&Owner::marker, "marker", Text::tr("Marker"), tip,
                 {.handle = Handle::Link, .targetKind = &jumpMarkerKind()});
}

/// Nothing if the scene has no such marker.
std::optional<Landing> landingAt(const Scene& scene, const Id& marker);

} // namespace gloam
