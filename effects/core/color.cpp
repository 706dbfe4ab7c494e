#include "effects/core/color.h"

#include <algorithm>
#include <cmath>

namespace gloam {

LinearColor toLinear(Color color, double intensity) {
    const auto decode = [intensity](int byte) {
        const double encoded = byte / 255.0;
        return float(intensity * (encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4)));
    };
    return {decode(color.red), decode(color.green), decode(color.blue)};
}

Color lerp(Color a, Color b, double t) {
    const auto mix = [t](double from, double to) { return std::uint8_t(std::lround(std::lerp(from, to, t))); };
    return {mix(a.red, b.red), mix(a.green, b.green), mix(a.blue, b.blue), mix(a.alpha, b.alpha)};
}

Color multiplied(Color a, Color b) {
    const auto product = [](int first, int second) { return std::uint8_t((first * second + 127) / 255); };
    return {product(a.red, b.red), product(a.green, b.green), product(a.blue, b.blue), product(a.alpha, b.alpha)};
}

std::optional<Color> parseColor(QStringView text) {
    text = text.trimmed();
    if (text.startsWith(u'#'))
        text = text.sliced(1);
    if (!std::ranges::all_of(text, [](QChar c) { return QStringView(u"0123456789abcdefABCDEF").contains(c); }))
        return std::nullopt;

    const std::uint32_t hex = text.toUInt(nullptr, 16);
    switch (text.size()) {
    case 3: return Color::rgb(((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11);
    case 6: return Color::rgb(hex);
    case 8: return Color::rgb(hex >> 8, std::uint8_t(hex));
    default: return std::nullopt;
    }
}

QString toText(Color color) {
    const QString opaque = QString::asprintf("#%02x%02x%02x", color.red, color.green, color.blue);
    return color.alpha == 255 ? opaque : opaque + QString::asprintf("%02x", color.alpha);
}

} // namespace gloam
