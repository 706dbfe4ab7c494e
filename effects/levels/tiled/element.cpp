#include "effects/levels/tiled/element.h"

namespace gloam::tiled {
namespace {

const QString* findAttribute(const Element& element, const char* name) {
    for (const auto& [key, value] : element.attributes)
        if (key == QLatin1String(name))
            return &value;
    return nullptr;
}

} // namespace

bool Element::has(const char* name) const {
    return findAttribute(*this, name) != nullptr;
}

QString Element::text(const char* name) const {
    const QString* value = findAttribute(*this, name);
    return value ? *value : QString();
}

double Element::number(const char* name, double fallback) const {
    const QString* value = findAttribute(*this, name);
    if (!value)
        return fallback;
    bool isNumber = false;
    const double result = value->toDouble(&isNumber);
    if (!isNumber || !(std::abs(result) <= limits::levelNumber))
        fail(Text::tr("%1 is \"%2\", which is not a number within ±%3").arg(name, *value, toText(limits::levelNumber)));
    return result;
}

bool Element::flag(const char* name, bool fallback) const {
    const QString* value = findAttribute(*this, name);
    return value ? *value == "1" || *value == "true" : fallback;
}

std::uint32_t Element::gid() const {
    bool isNumber = true;
    const std::uint32_t result = has("gid") ? text("gid").toUInt(&isNumber) : 0;
    if (!isNumber)
        fail(Text::tr("\"%1\" is not a tile's number").arg(text("gid")));
    return result;
}

std::optional<Color> Element::color(const char* name) const {
    const QString digits = text(name).remove('#');
    if (digits.isEmpty())
        return std::nullopt;
    const std::optional<Color> result = parseColor(digits.size() == 8 ? digits.mid(2) + digits.left(2) : digits);
    if (!result)
        fail(Text::tr("%1 is \"%2\", which is not a colour").arg(name, text(name)));
    return result;
}

bool Element::isMarkedSolid() const {
    static const QStringList flags{"solid", "collides", "collision", "collidable", "collide", "wall", "blocked"};
    return std::ranges::any_of(children, [](const Element& property) {
        if (property.tag != "property")
            return false;
        const QString name = property.text("name").toLower();
        return name == "bodytype" ? property.text("value") == "static" : flags.contains(name) && property.flag("value");
    });
}

const Element* Element::child(const char* childTag) const {
    const auto found = std::ranges::find(children, QLatin1String(childTag), &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

void Element::fail(const QString& cause) const {
    const QString title = text("name").isEmpty() ? text("id") : '"' + text("name") + '"';
    failIn(file, (tag + ' ' + title).trimmed() + ": " + cause);
}

} // namespace gloam::tiled
