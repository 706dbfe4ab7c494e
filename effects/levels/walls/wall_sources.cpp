#include "effects/core/text.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/walls/wall_keys.h"

#include <QHash>

namespace gloam {
namespace {

/// Sums up sources in the order in which they first appear.
class Tally {
public:
    void add(const QString& key, const QString& label, qsizetype count) {
        if (count == 0)
            return;
        const QString folded = key.toCaseFolded();
        if (!indexOf_.contains(folded)) {
            indexOf_.insert(folded, sources.size());
            sources.push_back({key, label});
        }
        sources[indexOf_[folded]].count += count;
    }
    bool has(const QString& key) const { return indexOf_.contains(key.toCaseFolded()); }

    std::vector<WallSource> sources;

private:
    QHash<QString, size_t> indexOf_;
};

/// With `listsAll`, also each tile, and the names of objects that have a class.
Tally tallyOf(const Level& level, bool listsAll) {
    Tally tally;
    const QString collisionLabel = Text::tr("Collision shapes");
    for (const LevelLayer& layer : level.layers) {
        const bool holdsValues = layer.content == LayerContent::Values;
        std::vector<qsizetype> uses(layer.stamps.size());
        for (const Placement& placement : layer.placements)
            ++uses[placement.stamp];
        for (size_t i = 0; i < uses.size(); ++i) {
            const Stamp& stamp = layer.stamps[i];
            if (!stamp.collision.empty())
                tally.add(collisionKey, collisionLabel, uses[i]);
            if (!stamp.footprint.empty() && standsForItsName(level, layer))
                tally.add(layerKey(layer.name), Text::tr("Layer %1").arg(layer.name), uses[i]);
            if (holdsValues)
                tally.add(stamp.key, layer.name + ": " + stamp.label, uses[i]);
            else if (!stamp.image.isNull())
                tally.add(alphaKey(layer.name), Text::tr("Opaque pixels of %1").arg(layer.name), uses[i]);
            if (listsAll && !holdsValues && !stamp.key.isEmpty())
                tally.add(stamp.key, {}, uses[i]);
        }
    }
    for (const LevelThing& thing : level.things) {
        if (!thing.collision.empty())
            tally.add(collisionKey, collisionLabel, 1);
        if (thing.outline.empty())
            continue;
        tally.add(layerKey(thing.layer), Text::tr("Layer %1").arg(thing.layer), 1);
        if (!sortOf(thing).isEmpty())
            tally.add(objectKey(sortOf(thing)), Text::tr("Objects: %1").arg(sortOf(thing)), 1);
        if (listsAll && !thing.name.isEmpty())
            tally.add(objectKey(thing.name), {}, 1);
    }
    return tally;
}

} // namespace

std::vector<WallSource> wallSources(const Level& level) {
    static const QStringList order{collisionKey, "value", "layer", "object", "alpha"};
    std::vector<WallSource> sources = tallyOf(level, false).sources;
    std::ranges::stable_sort(
        sources, {}, [](const WallSource& source) { return order.indexOf(source.key.left(source.key.indexOf(':'))); });
    return sources;
}

QStringList missingWallSources(const Level& level, const QStringList& keys) {
    const Tally tally = tallyOf(level, true);
    QStringList missing = keys;
    missing.removeIf([&](const QString& key) { return tally.has(key); });
    return missing;
}

} // namespace gloam
