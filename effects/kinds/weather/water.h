#pragma once

#include "effects/scene/kind.h"

namespace gloam {

struct Water : Object {
    enum class View { Above, Tilted, Side };

    Vec2 area{160, 160};
    View view = View::Above;
    double perspective = 0.6;
    double spacing = 5;
    double amplitude = 2;
    double speed = 160;
    double swell = 0;
    double swellLength = 140;
    int seed = 0;

    Color color = Color::rgb(0x2f86b8);
    Color farColor = Color::rgb(0x143a64);
    double opacity = 0.75;
    double darken = 0;
    double glint = 0.4;
    double refraction = 6;
    ImagePath texture;
    bool lit = true;

    static std::vector<Field> fields();
    static Water starter();

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const { return {{clock.paceOf(Text::tr("waves"), speed / 360)}}; }
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& waterKind();

} // namespace gloam
