#pragma once

#include "effects/kinds/particles/sprite_textures.h"
#include "effects/scene/kind.h"

namespace gloam {

struct Emitter : Object {
    enum class Form { Point, Line, Circle, Ring, Box, Polygon };
    enum class Collision { None, Bounce, Die };
    enum class Animation { OverLife, Looping, Random };
    enum class Blending { Normal, Additive };

    Form shape = Form::Point;
    Vec2 end{64, 0};
    double radius = 16;
    double thickness = 0;
    Vec2 area{64, 64};
    Ring points{{0, -32}, {32, 24}, {-32, 24}};

    double rate = 30;
    int burst = 0;
    double burstInterval = 0;
    Trigger fire;
    bool prewarm = true;
    int seed = 0;

    double life = 1.5;
    double lifeVariance = 0;
    double speed = 60;
    double speedVariance = 0;
    double direction = -90;
    double spread = 30;
    bool outward = false;
    double size = 8;
    double sizeVariance = 0;
    double angle = 0;
    double angleVariance = 0;
    double spin = 0;
    double spinVariance = 0;

    Vec2 gravity;
    double drag = 0;
    double radial = 0;
    double tangential = 0;
    double orbit = 0;
    double turbulence = 0;
    double turbulenceSize = 60;
    double turbulenceRate = 0.5;
    double wind = 1;
    Collision collision = Collision::None;
    double bounciness = 0.5;
    double friction = 0.1;

    Gradient gradient{{{0, Color::rgb(0xffffff)}}};
    Curve opacityCurve{{{0, 1}, {1, 1}}};
    Curve sizeCurve{{{0, 1}, {1, 1}}};
    Curve speedCurve{{{0, 1}, {1, 1}}};

    BuiltInTexture texture = BuiltInTexture::Soft;
    ImagePath sprite;
    int spriteFrames = 0;
    Animation animation = Animation::OverLife;
    double spriteFps = 12;
    bool smooth = false;
    Color tint = Color::rgb(0xffffff);
    double opacity = 1;
    double stretch = 0;
    Blending blend = Blending::Normal;
    bool lit = false;

    static std::vector<Field> fields();
    static Emitter starter();

    std::optional<int> loopFrames() const { return 0; }
    Timing timing(const Clock& clock) const;
    void evaluate(const EvaluationContext& context, FrameItem& item) const;
};

const Kind& emitterKind();

} // namespace gloam
