#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace gloam {

/// An sRGB colour, as files and colour pickers hold it.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Color rgb(std::uint32_t hex, std::uint8_t alpha = 255) {
        return {std::uint8_t(hex >> 16), std::uint8_t(hex >> 8), std::uint8_t(hex), alpha};
    }
    constexpr Color withAlpha(std::uint8_t newAlpha) const { return {red, green, blue, newAlpha}; }

    /// With its alpha multiplied by a share.
    Color faded(double share) const {
        return withAlpha(std::uint8_t(std::lround(alpha * std::clamp(share, 0.0, 1.0))));
    }

    friend constexpr bool operator==(Color, Color) = default;
};

/// Red, green and blue in linear light, where light adds up.
using LinearColor = std::array<float, 3>;

LinearColor toLinear(Color color, double intensity = 1);
Color lerp(Color a, Color b, double t);
/// On encoded values.
Color multiplied(Color a, Color b);

/// Reads #rgb, #rrggbb or #rrggbbaa, in either case, with or without the #.
std::optional<Color> parseColor(QStringView text);
QString toText(Color color);

} // namespace gloam
