#include "effects/import/linking.h"

#include "effects/core/error.h"
#include "effects/document/edits.h"
#include "effects/import/rules.h"
#include "effects/kinds/level/overrides.h"
#include "effects/kinds/registry.h"
#include "effects/levels/level_walls.h"
#include "effects/levels/read_level.h"
#include "effects/scene/scene_file.h"

namespace gloam {
namespace {

const LinkedLevel& levelIn(const Scene& scene, const Id& id) {
    return static_cast<const LinkedLevel&>(*scene.find(id));
}

/// Null if the one that it has still holds.
std::shared_ptr<const LevelLink> newLink(const LinkedLevel& level, const Progress& progress) {
    LevelLink link = level.link ? *level.link : LevelLink();
    const bool isUnread = !link.source || link.source->file != level.file.path || link.source->name != level.level ||
                          !link.source->files.areCurrent();
    const bool needsWalls = isUnread || !link.walls || link.wallKeys != level.walls;
    const bool needsObjects = isUnread || link.owner != level.id || !link.rules.type || link.rules != level.rules ||
                              !link.presetFiles.areCurrent();
    if (!needsWalls && !needsObjects && link.error.isEmpty())
        return nullptr;
    link.error.clear();
    if (isUnread)
        link.source = readSource(level.file.path, level.level, progress);
    if (needsWalls) {
        link.wallKeys = level.walls;
        link.walls = std::make_shared<std::vector<Shape>>(wallsOf(link.source->level(), level.walls, progress));
        link.missingWalls = missingWallSources(link.source->level(), level.walls);
    }
    if (needsObjects) {
        link.owner = level.id;
        link.rules = level.rules;
        derive(link);
    }
    return std::make_shared<LevelLink>(std::move(link));
}

Scene relinked(Scene scene, const Id& id, const std::shared_ptr<const LevelLink>& link) {
    const Scene before = scene;
    levelIn(before, id).collapse(scene, Hierarchy(scene));
    const Rect bounds = link->source->level().bounds;
    if (const LinkedLevel& old = levelIn(before, id);
        old.lastOrigin == scene.settings().origin && old.lastSize == scene.settings().size) {
        scene = withField(scene, {Id()}, "origin", [&](const Value&) { return bounds.min; });
        scene = withField(scene, {Id()}, "size", [&](const Value&) { return bounds.size(); });
    }
    scene.modify(id, [&](Object& object) {
        auto& level = static_cast<LinkedLevel&>(object);
        level.link = link;
        level.lastOrigin = bounds.min;
        level.lastSize = bounds.size();
    });
    const Scene collapsed = scene;
    addDerived(levelIn(collapsed, id), scene, Hierarchy(scene));
    return scene;
}

/// A tile's side, so that light fades over the first row of a wall's tiles.
double litDepthFor(const Level& level) {
    for (const LevelLayer& layer : level.layers)
        if (layer.content != LayerContent::Sprites && !layer.stamps.empty() &&
            !layer.stamps.front().footprint.empty()) {
            const Vec2 cell = layer.transform.mapBounds(boundsOf(layer.stamps.front().footprint)).size();
            return std::clamp(std::round(std::min(cell.x, cell.y)), 8.0, 64.0);
        }
    return 32;
}

} // namespace

std::shared_ptr<const LevelSource> readSource(const QString& file, const QString& name, const Progress& progress) {
    LevelSource source{file, name};
    source.files.add(file); // Before reading, so that a save meanwhile counts as a change.
    const std::shared_ptr<const Level> level = readLevel(file, name, progress);
    for (const QString& path : level->files)
        if (!source.files.contains(path))
            source.files.add(path);
    source.art = std::make_shared<LevelArt>(level);
    return std::make_shared<LevelSource>(std::move(source));
}

Scene withLevelsLinked(const Scene& stored, const Progress& progress) {
    Scene scene = stored;
    stored.forEach([&](const Object& object) {
        if (object.kind != &levelKind() || !scene.find(object.id))
            return;
        const auto& level = static_cast<const LinkedLevel&>(object);
        try {
            if (const std::shared_ptr<const LevelLink> link = newLink(level, progress))
                scene = relinked(scene, level.id, link);
        } catch (const Error& error) {
            LevelLink failed = level.link ? *level.link : LevelLink();
            if (std::exchange(failed.error, messageOf(error)) != messageOf(error))
                scene.modify(level.id, [&](Object& copy) {
                    static_cast<LinkedLevel&>(copy).link = std::make_shared<LevelLink>(failed);
                });
        }
    });
    return scene;
}

Scene openScene(const QString& path) {
    return withLevelsLinked(loadScene(path, allKinds()));
}

LinkedLevel importedLevel(std::shared_ptr<const LevelSource> source) {
    LinkedLevel level = static_cast<const LinkedLevel&>(*levelKind().defaults);
    const Level& read = source->level();
    level.id = Id("level");
    level.name = read.name;
    level.file = {source->file};
    level.level = source->name;
    level.walls = guessWalls(read);
    level.rules = guessRules(read);
    level.material.litDepth = litDepthFor(read);
    // Tiled's is only that of its editor, and is not in the pictures that it makes.
    level.showsBackground =
        !QStringList{"tmx", "tmj", "json"}.contains(QFileInfo(source->file).suffix(), Qt::CaseInsensitive);
    level.link = std::make_shared<LevelLink>(LevelLink{.source = std::move(source)});
    return level;
}

Scene sceneOfLevel(const LinkedLevel& level, const Progress& progress) {
    Scene scene;
    scene.put(settingsKind().starter);
    const auto object = std::make_shared<LinkedLevel>(level);
    object->lastOrigin = scene.settings().origin;
    object->lastSize = scene.settings().size;
    scene.put(object);
    scene = withLevelsLinked(scene, progress);
    if (const QString& error = levelIn(scene, level.id).link->error; !error.isEmpty())
        throw Error(error);
    return scene;
}

} // namespace gloam
