#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct Waterspout : Object {
    double width = 8;
    int rows = 24;
    double rowHeight = 6;
    double flare = 4;
    double sway = 24;
    double speed = toDegrees(2);
    bool upper = true;
    bool lower = true;
    bool pinned = false;
    Gradient colors{{{0, Color::rgb(0x16407c)},
                     {0.5, Color::rgb(0x3c96d4)},
                     {0.82, Color::rgb(0x9adcf4)},
                     {1, Color::rgb(0xf4fcff)}}};
    double opacity = 0.85;
    bool lit = false;

    static std::vector<Field> fields();
    static Waterspout starter();

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const { return {{clock.paceOf(Text::tr("sway"), speed / 360)}}; }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& waterspoutKind();

} // namespace gloam
