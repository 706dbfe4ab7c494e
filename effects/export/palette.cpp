#include "effects/export/palette.h"

#include <span>

namespace gloam {
namespace {

constexpr std::array channels{&Color::red, &Color::green, &Color::blue};

struct Box {
    std::span<Color> samples;
    std::array<double, 3> mean{};
    size_t widest = 0;
    /// The sum of squared errors in that channel.
    double error = 0;

    explicit Box(std::span<Color> some) : samples(some) {
        for (size_t channel = 0; channel < channels.size(); ++channel) {
            std::int64_t sum = 0;
            std::int64_t squares = 0;
            for (const Color color : samples) {
                sum += color.*channels[channel];
                squares += color.*channels[channel] * (color.*channels[channel]);
            }
            mean[channel] = double(sum) / double(samples.size());
            if (const double spread = double(squares) - double(sum) * mean[channel]; spread > error) {
                error = spread;
                widest = channel;
            }
        }
    }
};

} // namespace

Palette::Palette(std::vector<Color> samples, size_t size) : nearest_(size_t(1) << 24) {
    if (samples.empty())
        samples.emplace_back();
    std::vector boxes{Box(samples)};
    while (boxes.size() < size) {
        Box& worst = *std::ranges::max_element(boxes, {}, &Box::error);
        if (worst.error == 0)
            break;
        const std::span<Color> all = worst.samples;
        const auto upper = std::ranges::partition(
            all, [&](Color color) { return color.*channels[worst.widest] < worst.mean[worst.widest]; });
        worst = Box({all.begin(), upper.begin()});
        boxes.emplace_back(std::span(upper.begin(), upper.end()));
    }
    for (const Box& box : boxes)
        colors_.push_back({std::uint8_t(std::lround(box.mean[0])), std::uint8_t(std::lround(box.mean[1])),
                           std::uint8_t(std::lround(box.mean[2]))});
}

std::uint8_t Palette::indexOf(Color color) {
    std::uint8_t& known = nearest_[color.red << 16 | color.green << 8 | color.blue];
    if (known == 0) {
        const auto gap = [&](Color other) {
            int sum = 0;
            for (const auto channel : channels)
                sum += (color.*channel - other.*channel) * (color.*channel - other.*channel);
            return sum;
        };
        known = std::uint8_t(std::ranges::min_element(colors_, {}, gap) - colors_.begin() + 1);
    }
    return known - 1;
}

} // namespace gloam
