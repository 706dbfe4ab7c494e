#pragma once

#include "effects/levels/reading/level_builder.h"

#include <QMargins>

#include <unordered_map>

namespace gloam {

/// Fills a layer with tiles, making the stamp for each code of the file once.
class TilePlacer {
public:
    explicit TilePlacer(LevelLayer& layer) : layer_(layer) {}

    template <class MakeStamp>
    void place(std::uint64_t code, Vec2 position, const MakeStamp& makeStamp) {
        const auto [entry, isNew] = stamps_.try_emplace(code, std::uint32_t(layer_.stamps.size()));
        if (isNew)
            layer_.stamps.push_back(makeStamp());
        layer_.placements.push_back({float(position.x), float(position.y), entry->second});
    }

private:
    LevelLayer& layer_;
    std::unordered_map<std::uint64_t, std::uint32_t> stamps_;
};

inline Vec2 sizeOf(const QImage& image) {
    return {double(image.width()), double(image.height())};
}

/// Swaps x and y if asked to, and then mirrors.
Affine flipping(bool mirrorsX, bool mirrorsY, bool transposes = false);
/// From a share on 0..1.
std::uint8_t toByte(double share);

QString tileKey(const QString& tileset, const QString& id);

/// A box of one colour.
Stamp colorStamp(Color color, const Rect& box);

/// The image repeated from its top-left corner to fill a size.
QImage repeated(LevelBuilder& builder, const QImage& image, Vec2 size);

/// Places a sprite that is not turned as often as it takes to cover `area` along the axes that are asked for.
void addRepeating(LevelBuilder& builder, LevelLayer& layer, Stamp stamp, const Rect& area, bool alongX, bool alongY);

/// The image at another size, with its corners kept as they are, and its sides and middle stretched or repeated.
QImage nineSliced(LevelBuilder& builder, const QImage& image, const QMargins& borders, Vec2 size, bool repeats);

} // namespace gloam
