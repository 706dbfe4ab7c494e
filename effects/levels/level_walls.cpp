#include "effects/levels/level_walls.h"

#include "effects/levels/image_outlines.h"
#include "effects/levels/walls/wall_keys.h"
#include "effects/levels/walls/wall_merger.h"

#include <QSet>

namespace gloam {
namespace {

class WallGatherer {
public:
    WallGatherer(const Level& level, const QStringList& keys)
        : level_(level), merger_(level.bounds.grown(wallPieceSide)) {
        for (const QString& key : keys)
            keys_.insert(key.toCaseFolded());
    }

    std::vector<Shape> walls(const Progress& progress) {
        for (const LevelLayer& layer : level_.layers) {
            progress.throwIfCancelled();
            addLayer(layer);
        }
        for (const LevelThing& thing : level_.things)
            addThing(thing);
        return merger_.merge(progress);
    }

private:
    bool wants(const QString& key) const { return keys_.contains(key.toCaseFolded()); }

    void addLayer(const LevelLayer& layer) {
        const bool wantsCollision = wants(collisionKey);
        const bool wantsLayer = wants(layerKey(layer.name)) && standsForItsName(level_, layer);
        const bool wantsAlpha = wants(alphaKey(layer.name)) && layer.content != LayerContent::Values;
        const Affine linear{layer.transform.xAxis, layer.transform.yAxis, {}};

        std::vector<const WallMerger::Pattern*> patterns;
        for (const Stamp& stamp : layer.stamps) {
            std::vector<Ring> rings;
            const auto add = [&](const Shape& shape) { rings.insert(rings.end(), shape.begin(), shape.end()); };
            if (wants(stamp.key) || (wantsLayer && stamp.collision.empty()))
                add(stamp.footprint);
            if (wantsCollision || wantsLayer)
                add(stamp.collision);
            if (wantsAlpha && !stamp.image.isNull())
                add(transformed(outlines_.of(stamp.image), stamp.transform));
            patterns.push_back(merger_.patternOf(transformed(std::move(rings), linear)));
        }
        for (const Placement& placement : layer.placements)
            if (const WallMerger::Pattern* pattern = patterns[placement.stamp])
                merger_.add(*pattern, layer.transform.map(placement.position()));
    }

    void addThing(const LevelThing& thing) {
        const auto add = [&](const Shape& shape) {
            if (const WallMerger::Pattern* pattern = merger_.patternOf(shape))
                merger_.add(*pattern, {});
        };
        if (wants(layerKey(thing.layer)) || (!thing.name.isEmpty() && wants(objectKey(thing.name))) ||
            (!thing.className.isEmpty() && wants(objectKey(thing.className))))
            add(thing.outline);
        if (wants(collisionKey))
            add(thing.collision);
    }

    const Level& level_;
    QSet<QString> keys_;
    ImageOutlines outlines_;
    WallMerger merger_;
};

} // namespace

std::vector<Shape> wallsOf(const Level& level, const QStringList& keys, const Progress& progress) {
    return WallGatherer(level, keys).walls(progress);
}

} // namespace gloam
