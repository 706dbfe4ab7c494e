#include "effects/levels/tile_picking.h"

#include "effects/frame/picture.h"
#include "effects/levels/image_file.h"

#include <map>

namespace gloam {
namespace {

bool isShownTile(const LevelLayer& layer, const Stamp& stamp) {
    return layer.visible && layer.content != LayerContent::Values && !stamp.key.isEmpty() && !stamp.image.isNull();
}

struct Hit {
    const LevelLayer* layer = nullptr;
    const Stamp* stamp = nullptr;
};

Hit topTileAt(const Level& level, Vec2 point) {
    Hit top;
    for (const LevelLayer& layer : level.layers)
        layer.forEachNear(Rect::around(point, 0), [&](const Placement& placement) {
            const Stamp& stamp = layer.stamps[placement.stamp];
            if (isShownTile(layer, stamp) &&
                Picture{stamp.image, layer.transformAt(placement) * stamp.transform}.covers(point))
                top = {&layer, &stamp};
        });
    return top;
}

/// The share of a picture's visible pixels that has each colour, to four bits a channel.
using Palette = std::map<QRgb, double>;

Palette paletteOf(const QImage& image) {
    Palette palette;
    double total = 0;
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : rowOf(image, y))
            if (qAlpha(pixel) >= 128) {
                ++palette[qUnpremultiply(pixel) & 0xf0f0f0];
                ++total;
            }
    for (auto& [color, share] : palette)
        share /= total;
    return palette;
}

/// The share of a picture that has colours of the model.
double likeness(const Palette& model, const Palette& picture) {
    double sum = 0;
    for (const auto& [color, share] : picture)
        sum += model.contains(color) ? share : 0;
    return sum;
}

QStringList tilesByLikeness(const Level& level, Vec2 point, bool wantsAlike) {
    constexpr double leastLikeness = 0.3;
    const Hit hit = topTileAt(level, point);
    if (!hit.stamp)
        return {};
    const Palette clicked = paletteOf(hit.stamp->image);
    std::map<QString, bool> isAlike{{hit.stamp->key, true}};
    for (const LevelLayer& layer : level.layers)
        if (layer.name == hit.layer->name)
            for (const Stamp& stamp : layer.stamps)
                if (isShownTile(layer, stamp) && !isAlike.contains(stamp.key))
                    isAlike[stamp.key] = likeness(clicked, paletteOf(stamp.image)) >= leastLikeness;
    QStringList keys;
    for (const auto& [key, alike] : isAlike)
        if (alike == wantsAlike)
            keys.append(key);
    return keys;
}

} // namespace

QString tileAt(const Level& level, Vec2 point) {
    const Hit hit = topTileAt(level, point);
    return hit.stamp ? hit.stamp->key : QString();
}

QStringList tilesLike(const Level& level, Vec2 point) {
    return tilesByLikeness(level, point, true);
}

QStringList tilesUnlike(const Level& level, Vec2 point) {
    return tilesByLikeness(level, point, false);
}

QStringList tilesIn(const Level& level, const Rect& area) {
    QStringList most;
    for (const LevelLayer& layer : level.layers) {
        QStringList keys;
        layer.forEachNear(area, [&](const Placement& placement) {
            const Stamp& stamp = layer.stamps[placement.stamp];
            if (isShownTile(layer, stamp) &&
                area.contains(layer.transformAt(placement).map(boundsOf(stamp.footprint).center())))
                keys.append(stamp.key);
        });
        if (keys.size() >= most.size()) // Walls stand on the floor, so a tie goes to the upper layer.
            most = std::move(keys);
    }
    most.removeDuplicates();
    most.sort();
    return most;
}

} // namespace gloam
