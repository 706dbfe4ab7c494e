#include "effects/scene/field.h"

#include "effects/core/overloaded.h"
#include "effects/core/text.h"

namespace gloam {

Records::Records(const RecordType& itemType, size_t count) : type(&itemType), items(count, itemType.defaults) {}

void Records::modify(size_t index, const std::function<void(Record&)>& change) {
    const std::shared_ptr<Record> item = type->copy(*items[index]);
    change(*item);
    items[index] = item;
}

bool Records::operator==(const Records& other) const {
    return std::ranges::equal(items, other.items, [&](const auto& a, const auto& b) {
        return a == b ||
               (a->unknownKeys.size() == b->unknownKeys.size() &&
                std::ranges::all_of(type->fields, [&](const Field& field) { return field.get(*a) == field.get(*b); }));
    });
}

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
                   [&](Records& list) {
                       list.items.resize(std::clamp(list.items.size(), size_t(min), size_t(max)), list.type->defaults);
                   },
                   [](auto&) {},
               },
               value);
    return value;
}

void forEachImage(const Record& record, std::span<const Field> fields,
                  const std::function<void(const QString&)>& visit) {
    for (const Field& field : fields) {
        if (field.holds<ImagePath>()) {
            if (const QString path = std::get<ImagePath>(field.get(record)).path; !path.isEmpty())
                visit(path);
        } else if (field.holds<Records>()) {
            const auto list = std::get<Records>(field.get(record));
            for (const auto& item : list.items)
                forEachImage(*item, list.type->fields, visit);
        }
    }
}

void replaceImages(Record& record, std::span<const Field> fields,
                   const std::function<QString(const QString&)>& replacement) {
    for (const Field& field : fields) {
        Value value = field.get(record);
        if (auto* image = std::get_if<ImagePath>(&value); image && !image->path.isEmpty())
            image->path = replacement(image->path);
        else if (auto* list = std::get_if<Records>(&value))
            for (size_t i = 0; i < list->items.size(); ++i)
                list->modify(i, [&](Record& item) { replaceImages(item, list->type->fields, replacement); });
        field.set(record, std::move(value));
    }
}

QString symbolOf(Unit unit) {
    switch (unit) {
    case Unit::None: break;
    case Unit::Pixels: return Text::tr("px");
    case Unit::PixelsPerSecond: return Text::tr("px/s");
    case Unit::Degrees: return Text::tr("°");
    case Unit::Acceleration: return Text::tr("px/s²");
    case Unit::DegreesPerSecond: return Text::tr("°/s");
    case Unit::Seconds: return Text::tr("s");
    case Unit::PerSecond: return Text::tr("/s");
    case Unit::Frames: return Text::tr("frames");
    }
    return {};
}

} // namespace gloam
