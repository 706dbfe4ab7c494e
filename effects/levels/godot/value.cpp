#include "effects/levels/godot/value.h"

#include "effects/core/files.h"
#include "effects/levels/reading/stamping.h"

namespace gloam::godot {

double Value::number(size_t index) const {
    if (index >= numbers.size() || !(std::abs(numbers[index]) <= limits::levelNumber))
        fail(Text::tr("expected a number within ±%1").arg(toText(limits::levelNumber)));
    return numbers[index];
}

const Value* Value::find(QByteArrayView key) const {
    for (size_t i = 0; i + 1 < items.size(); i += 2)
        if (items[i].text == key)
            return &items[i + 1];
    return nullptr;
}

void Value::fail(const QString& cause) const {
    throw Error(QString("%1:%2: %3").arg(displayPath(file->path), QString::number(line), cause));
}

const Value* Properties::find(const QByteArray& key) const {
    const auto found = values.find(key);
    return found == values.end() ? nullptr : found->second.get();
}

double Properties::number(const QByteArray& key, double fallback) const {
    const Value* value = find(key);
    return value ? value->number() : fallback;
}

Vec2 Properties::vector(const QByteArray& key, Vec2 fallback) const {
    const Value* value = find(key);
    return value ? value->vector() : fallback;
}

Rect Properties::rect(const QByteArray& key) const {
    const Value* value = find(key);
    return value ? Rect::between(value->vector(), value->vector() + value->vector(2)) : Rect::around({}, 0);
}

Color Properties::color(const QByteArray& key, Color fallback) const {
    const Value* value = find(key);
    if (!value)
        return fallback;
    return {toByte(value->number(0)), toByte(value->number(1)), toByte(value->number(2)), toByte(value->number(3))};
}

Ring Properties::points(const QByteArray& key) const {
    Ring ring;
    if (const Value* value = find(key))
        for (size_t i = 0; i < value->numbers.size(); i += 2)
            ring.push_back(value->vector(i));
    return ring;
}

QString Properties::text(const QByteArray& key) const {
    const Value* value = find(key);
    return value ? QString::fromUtf8(value->text) : QString();
}

Properties Properties::under(const QByteArray& prefix) const {
    Properties result;
    for (auto entry = values.lower_bound(prefix); entry != values.end() && entry->first.startsWith(prefix); ++entry)
        result.values.emplace(entry->first.sliced(prefix.size()), entry->second);
    return result;
}

} // namespace gloam::godot
