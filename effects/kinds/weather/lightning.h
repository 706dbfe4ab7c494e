#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct Lightning : Object {
    static constexpr size_t mostSegments = 5000;

    Vec2 end{0, 160};
    Id endFollows;
    int strands = 3;
    Vec2 step{5, 15};
    Vec2 jitter{3, 20};
    double bend = 0;
    int forks = 0;
    double forkLength = 0.35;
    double redrawRate = 15;
    double interval = 0;
    double duration = 0.4;
    int seed = 0;

    Color color = Color::rgb(0xeef0ff);
    double opacity = 1;
    double outerWidth = 3.7;
    double outerOpacity = 0.3;
    double coreWidth = 1.3;
    double coreOpacity = 0.7;
    double glow = 0;
    Color glowColor = Color::rgb(0x8ca4ff);
    double flash = 0;
    double flashRadius = 500;

    static std::vector<Field> fields();
    static Lightning starter();

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const;
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& lightningKind();

} // namespace gloam
