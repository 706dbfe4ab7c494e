#pragma once

#include "effects/frame/frame.h"

namespace gloam::test {

struct Dot {
    Vec2 position;
    double height = 0;
    Color color;
    Vec2 axis;
    int frame = 0;

    friend bool operator==(const Dot&, const Dot&) = default;
};

/// The sprites that an object's first drawing shows, the oldest particle first.
inline std::vector<Dot> dotsOf(const Frame& frame, const char* id = "e") {
    std::vector<Dot> dots;
    const std::vector<Drawing>& drawings = frame.find(Id(id))->drawings;
    if (drawings.empty())
        return dots;
    const auto& sprites = std::get<Sprites>(drawings.front().shape);
    for (const SpriteBatch& batch : *sprites.batches)
        for (size_t i = 0; i < batch.count; ++i)
            if (batch.height[i] > 0)
                dots.push_back({{batch.x[i], batch.y[i]},
                                batch.height[i],
                                batch.color[i],
                                sprites.areTurned ? Vec2{batch.axisX[i], batch.axisY[i]} : Vec2(),
                                sprites.texture.frames > 1 ? int(batch.frame[i]) : 0});
    return dots;
}

} // namespace gloam::test
