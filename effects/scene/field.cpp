#include "effects/scene/field.h"

#include "effects/core/overloaded.h"
#include "effects/core/text.h"

namespace gloam {

Value Field::nearestAllowed(Value value) const {
    const auto limit = [this](double& number) {
        number = std::clamp(std::isnan(number) ? 0 : wholeNumbers ? std::round(number) : number, min, max);
    };
    const auto limitPoint = [&](Vec2& point) {
        limit(point.x);
        limit(point.y);
    };
    const auto limitRing = [&](Ring& ring) { std::ranges::for_each(ring, limitPoint); };
    std::visit(Overloaded{
                   [&](int& number) {
                       number = choices.empty() ? std::clamp(number, int(min), int(max))
                                                : std::clamp(number, 0, int(choices.size()) - 1);
                   },
                   [&](double& number) { limit(number); },
                   [&](Vec2& point) { limitPoint(point); },
                   [&](Color& color) { color.alpha = 255; },
                   [&](Ring& ring) { limitRing(ring); },
                   [&](std::vector<Ring>& rings) { std::ranges::for_each(rings, limitRing); },
                   [&](Curve& curve) {
                       for (Vec2& point : curve.points)
                           point = Rect{{0, min}, {1, max}}.nearestTo(point);
                       std::ranges::stable_sort(curve.points, {}, &Vec2::x);
                   },
                   [](Gradient& gradient) {
                       for (Gradient::Stop& stop : gradient.stops)
                           stop.position = std::clamp(stop.position, 0.0, 1.0);
                       std::ranges::stable_sort(gradient.stops, {}, &Gradient::Stop::position);
                   },
                   [](auto&) {},
               },
               value);
    return value;
}

QString symbolOf(Unit unit) {
    switch (unit) {
    case Unit::None: break;
    case Unit::Pixels: return Text::tr("px");
    case Unit::Degrees: return Text::tr("°");
    case Unit::Frames: return Text::tr("frames");
    }
    return {};
}

} // namespace gloam
