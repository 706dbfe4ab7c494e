#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct Starfield : Object {
    enum class Style { Dots, Streaks, Beams };

    Vec2 area{640, 360};
    double rate = 250;
    double speed = 80;
    double distance = 120;
    double fieldOfView = 80;
    double startSize = 0.1;
    double growth = 0.16;
    double life = 62.5;
    Style style = Style::Dots;
    double trail = 0.12;
    Color color = Color::rgb(0xffffff);
    double colorVariance = 0;
    double opacity = 0.5;
    int seed = 0;

    static std::vector<Field> fields();
    static Starfield starter();

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const;
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& starfieldKind();

} // namespace gloam
