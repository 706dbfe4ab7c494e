#include "effects/levels/level_walls.h"
#include "effects/levels/walls/wall_keys.h"
#include "effects/levels/walls/wall_words.h"

#include <QSet>

#include <map>

namespace gloam {
namespace {

/// These come first, since where there are any, layers with names such as "Wall_tops" only dress them.
QStringList wallValues(const Level& level) {
    QStringList keys;
    for (const LevelLayer& layer : level.layers)
        if (layer.content == LayerContent::Values)
            for (const Stamp& stamp : layer.stamps)
                if (soundsLikeWall(layer.name) ? !soundsPassable(stamp.label) : soundsLikeWall(stamp.label))
                    keys.append(stamp.key);
    return keys;
}

/// What the level itself marks as solid, or names as a wall.
QStringList statedWalls(const Level& level) {
    QStringList keys;
    QSet<QString> wallLayers;
    for (const LevelLayer& layer : level.layers) {
        const bool isWall = layer.isSolid || soundsLikeWall(layer.name);
        if (isWall)
            wallLayers.insert(layer.name);
        if (isWall && layer.content == LayerContent::Tiles && !layer.stamps.empty())
            keys.append(layerKey(layer.name));
        if (std::ranges::any_of(layer.stamps, [](const Stamp& stamp) { return !stamp.collision.empty(); }))
            keys.append(collisionKey);
    }
    for (const LevelThing& thing : level.things) {
        if (!thing.collision.empty())
            keys.append(collisionKey);
        if (thing.outline.empty() || !thing.collision.empty())
            continue;
        if (soundsLikeWall(sortOf(thing)))
            keys.append(objectKey(sortOf(thing)));
        else if (wallLayers.contains(thing.layer) && !soundsPassable(sortOf(thing)))
            keys.append(sortOf(thing).isEmpty() ? layerKey(thing.layer) : objectKey(sortOf(thing)));
    }
    return keys;
}

/// The sort of object that is most often stretched into a box, if that is more than once.
QStringList stretchedWalls(const Level& level) {
    std::map<QString, int> counts;
    for (const LevelThing& thing : level.things)
        if (thing.isStretchedBox)
            ++counts[sortOf(thing)];
    std::erase_if(counts, [](const auto& entry) { return entry.second == 1 || soundsPassable(entry.first); });
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return most == counts.end() ? QStringList() : QStringList{objectKey(most->first)};
}

/// An IntGrid's first value is nearly always what the level is built of.
QStringList firstValue(const Level& level) {
    for (const LevelLayer& layer : level.layers)
        if (layer.content == LayerContent::Values && !soundsPassable(layer.name))
            for (const Stamp& stamp : layer.stamps)
                if (stamp.key.endsWith(":1") && !soundsPassable(stamp.label))
                    return {stamp.key};
    return {};
}

} // namespace

QStringList guessWalls(const Level& level) {
    for (const auto guess : {wallValues, statedWalls, stretchedWalls, firstValue})
        if (QStringList keys = guess(level); !keys.isEmpty()) {
            keys.removeDuplicates();
            keys.sort();
            return keys;
        }
    return {};
}

} // namespace gloam
