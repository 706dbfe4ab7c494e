#include "tests/support/reference.h"

#include "effects/core/parallel.h"
#include "effects/lighting/light_grid.h"
#include "tests/support/scenes.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <mutex>

namespace gloam::test {
namespace {

Vec2 pointOf(const QJsonValue& json) {
    return {json[0].toDouble(), json[1].toDouble()};
}

Reference::Rgb linearOf(const QString& text, double intensity) {
    const QColor color(text);
    const auto decode = [&](int byte) {
        const double value = byte / 255.0;
        return intensity * (value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    };
    return {decode(color.red()), decode(color.green()), decode(color.blue())};
}

double falloffAt(const QString& shape, double t) {
    if (shape == u"constant")
        return 1;
    if (shape == u"linear")
        return 1 - t;
    return shape == u"smooth" ? 1 - 3 * t * t + 2 * t * t * t : (1 - t) * (1 - t);
}

double squaredDistanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 gap =
        lerp(from, to, std::clamp(dot(point - from, to - from) / dot(to - from, to - from), 0.0, 1.0)) - point;
    return dot(gap, gap);
}

int winding(const std::vector<Vec2>& ring, Vec2 point) {
    int turns = 0;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i] - point;
        const Vec2 b = ring[(i + 1) % ring.size()] - point;
        turns += int(a.y <= 0 && b.y > 0 && cross(a, b) > 0) - int(a.y > 0 && b.y <= 0 && cross(a, b) < 0);
    }
    return turns;
}

} // namespace

bool Reference::Caster::contains(Vec2 point) const {
    if (distance(point, center) >= radius)
        return false;
    return rings.empty() ||
           (winding(rings[0], point) != 0 &&
            std::none_of(rings.begin() + 1, rings.end(), [&](const auto& hole) { return winding(hole, point) != 0; }));
}

bool Reference::Caster::blocks(Vec2 from, Vec2 to) const {
    if (squaredDistanceToSegment(center, from, to) >= radius * radius)
        return false;
    for (const std::vector<Vec2>& ring : rings)
        for (size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            if ((cross(to - from, a - from) > 0) != (cross(to - from, b - from) > 0) &&
                (cross(b - a, from - a) > 0) != (cross(b - a, to - a) > 0))
                return true;
        }
    return rings.empty();
}

Reference::Caster Reference::readCaster(const QJsonObject& json) {
    Caster caster{
        .center = pointOf(json["position"]), .radius = json["radius"].toDouble(), .lit = json["lit"].toBool()};
    if (!json.contains("points"))
        return caster;

    QJsonArray rings = json["holes"].toArray();
    rings.prepend(json["points"]);
    for (const QJsonValue ring : rings) {
        caster.rings.emplace_back();
        for (const QJsonValue corner : ring.toArray())
            caster.rings.back().push_back(caster.center + pointOf(corner));
    }
    caster.center = boundsOf(caster.rings).center();
    caster.radius = length(boundsOf(caster.rings).size()) / 2 + 1e-6;
    return caster;
}

Reference::Reference(const QByteArray& sceneJson) {
    const QJsonObject scene = QJsonDocument::fromJson(QByteArray(sceneJson).replace(",]", "]")).object();
    ambient_ = linearOf(scene["ambient"].toString("#000000"), 1);
    for (const QJsonValue value : scene["objects"].toArray()) {
        const QJsonObject json = value.toObject();
        if (json["type"] == "point_light")
            lamps_.push_back({pointOf(json["position"]), json["radius"].toDouble(), json["source_radius"].toDouble(),
                              linearOf(json["color"].toString("#ffffff"), json["intensity"].toDouble(1)),
                              json["falloff"].toString()});
        else
            casters_.push_back(readCaster(json));
    }
    for (Lamp& lamp : lamps_)
        for (const Caster& caster : casters_)
            if (distance(caster.center, lamp.center) < lamp.radius + caster.radius)
                lamp.casters.push_back(&caster);
}

/// Whether a ray is blocked can change only where it grazes a corner or a circle. So one ray between each two such
/// angles gives the exact answer.
double Reference::visibility(const Lamp& lamp, Vec2 point) {
    const double far = distance(point, lamp.center);
    if (far == 0)
        return 1;
    const double source = std::min(lamp.sourceRadius, 0.8 * far);
    const double halfAngle = std::asin(source / far);
    const Vec2 axis = (lamp.center - point) / far;

    thread_local std::vector<const Caster*> near;
    thread_local std::vector<double> angles;
    near.clear();
    angles = {-halfAngle, halfAngle};
    const auto angleTo = [&](Vec2 target) {
        return std::atan2(cross(axis, target - point), dot(axis, target - point));
    };
    const auto addAngle = [&](double angle) {
        if (const double wrapped = std::remainder(angle, 2 * std::numbers::pi); std::abs(wrapped) < halfAngle)
            angles.push_back(wrapped);
    };
    for (const Caster* caster : lamp.casters) {
        if (squaredDistanceToSegment(caster->center, point, lamp.center) > std::pow(caster->radius + source, 2))
            continue;
        if (caster->contains(point)) {
            if (!caster->lit)
                return 0;
            continue;
        }
        near.push_back(caster);
        for (const std::vector<Vec2>& ring : caster->rings)
            for (const Vec2 corner : ring)
                addAngle(angleTo(corner));
        if (caster->rings.empty())
            for (const double side : {-1, 1})
                addAngle(angleTo(caster->center) + side * std::asin(caster->radius / distance(point, caster->center)));
    }

    const auto isOpen = [&](double angle) {
        const double aside = far * std::sin(angle);
        const double reach = far * std::cos(angle) - std::sqrt(std::max(0.0, source * source - aside * aside));
        const Vec2 end = point + (axis * std::cos(angle) + perpendicular(axis) * std::sin(angle)) * reach;
        return std::ranges::none_of(near, [&](const Caster* caster) { return caster->blocks(point, end); });
    };
    if (source == 0)
        return isOpen(0) ? 1 : 0;
    std::ranges::sort(angles);
    double open = 0;
    for (size_t i = 1; i < angles.size(); ++i)
        open += isOpen((angles[i - 1] + angles[i]) / 2) ? angles[i] - angles[i - 1] : 0;
    return open / (2 * halfAngle);
}

Reference::Rgb Reference::lightAt(Vec2 point) const {
    Rgb sum = ambient_;
    for (const Lamp& lamp : lamps_) {
        const Vec2 offset = point - lamp.center;
        if (dot(offset, offset) >= lamp.radius * lamp.radius)
            continue;
        const double strength = falloffAt(lamp.falloff, length(offset) / lamp.radius) * visibility(lamp, point);
        for (size_t channel = 0; channel < 3; ++channel)
            sum[channel] += lamp.color[channel] * strength;
    }
    return {toSrgb(sum[0]), toSrgb(sum[1]), toSrgb(sum[2])};
}

/// Looks at more and more points of the pixel, until their range is within a level of its value.
double Reference::distanceOutsideRange(QRgb pixel, Vec2 corner, double side) const {
    const Rgb value{double(qRed(pixel)), double(qGreen(pixel)), double(qBlue(pixel))};
    Rgb least{256, 256, 256};
    Rgb most{-1, -1, -1};
    double outside = 0;
    for (const int steps : {1, 4, 16, 64}) {
        for (int row = 0; row < steps; ++row)
            for (int column = 0; column < steps; ++column) {
                const Rgb sample = lightAt(corner + Vec2{column + 0.5, row + 0.5} * (side / steps));
                for (size_t channel = 0; channel < 3; ++channel) {
                    least[channel] = std::min(least[channel], sample[channel]);
                    most[channel] = std::max(most[channel], sample[channel]);
                }
            }
        outside = 0;
        for (size_t channel = 0; channel < 3; ++channel)
            outside = std::max({outside, least[channel] - value[channel], value[channel] - most[channel]});
        if (outside <= 1)
            break;
    }
    return outside;
}

Reference::Comparison Reference::compare(const QImage& lightmap, double scale) const {
    Comparison result;
    std::mutex mutex;
    parallelFor(lightmap.height(), [&](size_t row) {
        for (QPoint pixel(0, int(row)); pixel.x() < lightmap.width(); ++pixel.rx()) {
            const double outside = distanceOutsideRange(lightmap.pixel(pixel), toVec2(pixel) / scale, 1 / scale);
            if (outside <= 0.5)
                continue;
            const std::scoped_lock lock(mutex);
            result.shareOff += outside > 1 ? 1.0 / lightmap.width() / lightmap.height() : 0;
            if (outside > result.worst)
                std::tie(result.worst, result.worstPixel) = std::pair(outside, pixel);
        }
    });
    return result;
}

} // namespace gloam::test
