#include "effects/scene/value_json.h"

#include "effects/core/overloaded.h"
#include "effects/core/text.h"

#include "effects/scene/record_json.h"

#include <QDir>

namespace gloam {
namespace {

double readNumber(const Json& json, double min, double max) {
    const double number = json.number();
    if (number < min)
        json.fail(Text::tr("must be at least %1, but is %2").arg(toText(min), QString::number(number, 'g', 15)));
    if (number > max)
        json.fail(Text::tr("%1 is past the limit of %2").arg(QString::number(number, 'g', 15), toText(max)));
    return number;
}

std::pair<Json, Json> readPair(const Json& json) {
    if (json.type() != JsonType::Array || json.size() != 2)
        json.fail(Text::tr("expected two values in [ ], such as [10, 20]"));
    return {*json.begin(), *++json.begin()};
}

Color readColor(const Json& json) {
    const std::optional<Color> color = json.type() == JsonType::String ? parseColor(json.string()) : std::nullopt;
    if (!color)
        json.fail(Text::tr("expected a colour such as \"#ffd9a0\""));
    return *color;
}

template <class Read>
auto readList(const Json& json, const Read& read) {
    std::vector<decltype(read(json))> items;
    items.reserve(json.array().size());
    for (const Json item : json)
        items.push_back(read(item));
    return items;
}

/// Pairs of a position on 0..1 and a value, as curves and gradients have them.
template <class Stop, class Read>
std::vector<Stop> readStops(const Json& json, const Read& readSecond) {
    if (json.array().size() == 0)
        json.fail(Text::tr("needs at least one point"));
    double previous = 0;
    return readList(json, [&](const Json& item) {
        const auto [position, value] = readPair(item);
        previous = readNumber(position, previous, 1);
        return Stop{previous, readSecond(value)};
    });
}

struct Reader {
    const Field& field;
    const QString& folder;

    double number(const Json& json) const {
        const double value = readNumber(json, field.min, field.max);
        if (field.wholeNumbers && value != std::round(value))
            json.fail(Text::tr("must be a whole number, but is %1").arg(toText(value)));
        return value;
    }

    Vec2 point(const Json& json) const {
        const auto [x, y] = readPair(json);
        return {number(x), number(y)};
    }

    Ring ring(const Json& json) const {
        return readList(json, [&](const Json& item) { return point(item); });
    }

    int choice(const Json& json) const {
        const QString word =
            json.type() == JsonType::Number ? toText(json.number()) : json.string().trimmed().toLower();
        QStringList known;
        for (const Choice& choice : field.choices)
            known.push_back(QString::fromUtf8(choice.key));
        if (!known.contains(word))
            json.fail(Text::tr("\"%1\" is none of: %2").arg(word, known.join(", ")));
        return int(known.indexOf(word));
    }

    Color opaqueColor(const Json& json) const {
        const Color color = readColor(json);
        if (color.alpha != 255)
            json.fail(Text::tr("this colour has no alpha; write it as \"#rrggbb\""));
        return color;
    }

    ImagePath imagePath(const Json& json) const {
        const QString path = json.string().replace('\\', '/');
        return {path.isEmpty() ? path : QDir::cleanPath(QDir(folder).filePath(path))};
    }
};

} // namespace

Value readValue(const Json& json, const Field& field, Value value, const QString& folder) {
    const Reader read{field, folder};

    std::visit(
        Overloaded{
            [&](bool& flag) { flag = json.boolean(); },
            [&](int& number) { number = field.choices.empty() ? int(read.number(json)) : read.choice(json); },
            [&](double& number) { number = read.number(json); },
            [&](Vec2& point) { point = read.point(json); },
            [&](Color& color) { color = read.opaqueColor(json); },
            [&](QString& text) { text = json.string(); },
            [&](ImagePath& path) { path = read.imagePath(json); },
            [&](Ring& ring) { ring = read.ring(json); },
            [&](std::vector<Ring>& rings) {
                rings = readList(json, [&](const Json& item) { return read.ring(item); });
            },
            [&](Curve& curve) { curve.points = readStops<Vec2>(json, [&](const Json& y) { return read.number(y); }); },
            [&](Id& link) { link = json.type() == JsonType::Null ? Id() : Id(json.string()); },
            [&](std::vector<Id>& links) { links = readList(json, [](const Json& item) { return Id(item.string()); }); },
            [&](Trigger) {
                json.fail(Text::tr("this belongs under \"keys\", as in \"keys\": {\"%1\": [[30]]}")
                              .arg(QString::fromUtf8(field.key)));
            },
            [&](QStringList& words) {
                const std::vector<QString> all = readList(json, [](const Json& item) { return item.string(); });
                words = {all.begin(), all.end()};
            },
            [&](Records& list) { list = readRecords(json, field, *list.type, folder); },
            [&](Gradient& gradient) { gradient.stops = readStops<Gradient::Stop>(json, readColor); },
        },
        value);
    return value;
}

void writeValue(JsonWriter& writer, const Value& value, const Field& field, const QString& folder) {
    const auto list = [&](const auto& items, const auto& writeItem,
                          JsonWriter::Layout layout = JsonWriter::Layout::OneLine) {
        writer.beginArray(layout);
        std::ranges::for_each(items, writeItem);
        writer.end();
    };
    const auto point = [&](Vec2 p) { list(std::array{p.x, p.y}, [&](double number) { writer.number(number); }); };
    const auto ring = [&](const Ring& points) { list(points, point); };
    const auto stop = [&](const Gradient::Stop& one) {
        writer.beginArray();
        writer.number(one.position);
        writer.string(toText(one.color));
        writer.end();
    };
    std::visit(
        Overloaded{
            [&](bool flag) { writer.boolean(flag); },
            [&](int number) { field.choices.empty() ? writer.number(number) : writer.utf8(field.choices[number].key); },
            [&](double number) { writer.number(number); },
            point,
            [&](Color color) { writer.string(toText(color)); },
            [&](const QString& text) { writer.string(text); },
            [&](const ImagePath& image) {
                const bool staysAbsolute = folder.isEmpty() || image.path.isEmpty();
                writer.string(staysAbsolute ? image.path : QDir(folder).relativeFilePath(image.path));
            },
            ring,
            [&](const std::vector<Ring>& rings) { list(rings, ring, JsonWriter::Layout::Lines); },
            [&](const Id& link) { writer.string(link.text()); },
            [&](const std::vector<Id>& links) { list(links, [&](const Id& link) { writer.string(link.text()); }); },
            [](Trigger) {},
            [&](const QStringList& words) { list(words, [&](const QString& word) { writer.string(word); }); },
            [&](const Records& records) { writeRecords(writer, records, folder); },
            [&](const Curve& curve) { ring(curve.points); },
            [&](const Gradient& gradient) { list(gradient.stops, stop); },
        },
        value);
}

} // namespace gloam
