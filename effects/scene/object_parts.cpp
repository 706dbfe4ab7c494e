#include "effects/scene/object_parts.h"

namespace gloam {

bool isWithinLimits(const Affine& transform) {
    return std::max(length(transform.xAxis), length(transform.yAxis)) <= 1.001 * limits::scale &&
           Rect::around({}, 2 * limits::coordinate).contains(transform.origin);
}

void addParts(const Scene& posed, const Object& object, const EvaluationContext& context, FrameItem& item) {
    if (!posed.isShown(object) || !object.kind->evaluate)
        return;
    if (isWithinLimits(item.transform))
        object.kind->evaluate(object, context, item);
    else
        item.problems.push_back({Problem::Severity::Error, object.id,
                                 Text::tr("its groups take it past the limit of %1 times its size or of %2 px")
                                     .arg(toText(limits::scale), toText(2 * limits::coordinate))});
}

} // namespace gloam
