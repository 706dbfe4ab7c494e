#pragma once

#include "effects/core/vec2.h"

#include <QImage>
#include <QJsonObject>

#include <array>
#include <vector>

namespace gloam::test {

/// The definition of light, by casting rays in double precision. It shares no code with the solver, and reads the
/// scene's JSON by itself: point lights, polygons with holes and circles, none touching a light's source.
class Reference {
public:
    using Rgb = std::array<double, 3>;

    struct Comparison {
        /// Of the pixels that are more than one level outside the range that the reference takes within them.
        double shareOff = 0;
        double worst = 0; ///< In levels outside that range.
        QPoint worstPixel;
    };

    explicit Reference(const QByteArray& sceneJson);

    /// sRGB on 0..255, not rounded.
    Rgb lightAt(Vec2 point) const;
    Comparison compare(const QImage& lightmap, double scale = 1) const;

private:
    struct Caster {
        Vec2 center;
        double radius = 0; ///< Of the circle, or of one around the polygon.
        /// The outline, then its holes. None for a circle.
        std::vector<std::vector<Vec2>> rings;
        bool lit = false;

        bool contains(Vec2 point) const;
        /// Whether the open segment from `from` to `to` passes through it. `from` is outside.
        bool blocks(Vec2 from, Vec2 to) const;
    };
    struct Lamp {
        Vec2 center;
        double radius = 0;
        double sourceRadius = 0;
        Rgb color{};
        QString falloff;
        std::vector<const Caster*> casters;
    };

    static Caster readCaster(const QJsonObject& json);
    static double visibility(const Lamp& lamp, Vec2 point);
    double distanceOutsideRange(QRgb pixel, Vec2 corner, double side) const;

    Rgb ambient_{};
    std::vector<Caster> casters_;
    std::vector<Lamp> lamps_;
};

} // namespace gloam::test
