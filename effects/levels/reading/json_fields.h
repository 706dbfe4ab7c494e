#pragma once

#include "effects/levels/reading/level_builder.h"

namespace gloam {

// Members that editors leave out, or write as null, when they have nothing to say.

inline std::optional<Json> memberOf(const Json& object, std::string_view key) {
    const std::optional<Json> member = object.find(key);
    return member && member->type() != JsonType::Null ? member : std::nullopt;
}

/// Safe to round to an int.
inline double saneNumber(const Json& value) {
    if (std::abs(value.number()) > limits::levelNumber)
        value.fail(Text::tr("the number is past the limit of %1").arg(toText(limits::levelNumber)));
    return value.number();
}

inline double numberIn(const Json& object, std::string_view key, double fallback = 0) {
    const std::optional<Json> member = memberOf(object, key);
    return member ? saneNumber(*member) : fallback;
}

inline int wholeIn(const Json& object, std::string_view key) {
    return int(numberIn(object, key));
}

inline Vec2 vectorIn(const Json& object, std::string_view xKey, std::string_view yKey, double fallback = 0) {
    return {numberIn(object, xKey, fallback), numberIn(object, yKey, fallback)};
}

inline bool flagIn(const Json& object, std::string_view key, bool fallback = false) {
    const std::optional<Json> member = memberOf(object, key);
    return member ? member->boolean() : fallback;
}

inline QString textIn(const Json& object, std::string_view key) {
    const std::optional<Json> member = memberOf(object, key);
    return member ? member->string() : QString();
}

inline std::vector<Json> listIn(const Json& object, std::string_view key) {
    std::vector<Json> items;
    if (const std::optional<Json> member = memberOf(object, key))
        for (const Json item : member->array())
            items.push_back(item);
    return items;
}

/// Of a number that is written either signed or unsigned.
inline std::uint32_t bitsOf(const Json& value) {
    const double number = value.number();
    if (number < INT32_MIN || number > UINT32_MAX)
        value.fail(Text::tr("the number does not fit in 32 bits"));
    return std::uint32_t(std::int64_t(number));
}

} // namespace gloam
