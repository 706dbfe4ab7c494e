#include "effects/export/engines/engine_export.h"

#include "effects/export/engines/package.h"
#include "effects/scene/evaluator.h"
#include "effects/scene/problems.h"
#include "effects/scene/value_json.h"

namespace gloam {
namespace {

/// The name, with nothing that a path, a string in code or Lua's `require` would read as more than a letter.
QString stemOf(const QString& name, ExportOptions::Engine engine) {
    const bool isGameMaker = engine == ExportOptions::Engine::GameMaker; // It renames included files like this.
    QString stem;
    for (const QChar letter : (isGameMaker ? name.toLower() : name).trimmed().left(64))
        stem += letter.isLetterOrNumber() || letter == '-' || (letter == ' ' && !isGameMaker) ? letter : u'_';
    const QString lower = stem.toLower();
    const bool isTaken =
        lower.startsWith("gloam_") || (engine == ExportOptions::Engine::Love && (lower == "main" || lower == "conf"));
    return stem.isEmpty() || isTaken ? "scene_" + stem : stem;
}

std::vector<const Object*> objectsOf(const Scene& scene) {
    std::vector<const Object*> objects;
    Hierarchy(scene).forEachDescendant({}, [&](const Id& id) { objects.push_back(scene.find(id)); });
    return objects;
}

/// In a game it is the player who fires the pads.
Scene withoutCues(const Scene& stored) {
    Scene scene = stored;
    stored.forEach([&](const Object& object) {
        for (const Track& track : object.tracks)
            if (object.kind->family == Family::Jump && track.field->holds<Trigger>())
                scene.modify(object.id, [&](Object& changed) {
                    for (const Key& key : track.keys)
                        changed.tracks.erase(*track.field, key.frame);
                });
    });
    return scene;
}

void addHeading(Package& package) {
    const Settings& settings = package.scene().settings();
    JsonWriter& json = package.json;
    json.beginObject();
    json.key("format").utf8(exportFormat);
    json.key("version").number(1);
    json.key("x").number(settings.origin.x);
    json.key("y").number(settings.origin.y);
    json.key("width").number(settings.size.x);
    json.key("height").number(settings.size.y);
    json.key("fps").number(settings.fps);
}

void addTracks(Package& package, const Scene& stored) {
    JsonWriter& json = package.json;
    std::vector<const Object*> objects = objectsOf(stored);
    objects.push_back(&stored.settings());
    json.key("tracks").beginArray();
    for (const Object* object : objects) {
        if (memberIndexOf(object->follow))
            package.note(object->id, Text::tr("it follows the party, so the game must move it"));
        if (directionOf(*object, stored).settled > limits::flipbookFrames)
            package.note(object->id, Text::tr("only its first %1 frames are played").arg(limits::flipbookFrames));
        for (const Track& track : object->tracks) {
            json.beginObject(JsonWriter::Layout::OneLine);
            json.key("id").string(object->id.text());
            json.key("name").string(object->label());
            json.key("property").utf8(track.field->key);
            json.key("keys").beginArray();
            for (const Key& key : track.keys) {
                json.beginObject();
                json.key("frame").number(key.frame);
                if (!track.field->holds<Trigger>())
                    writeValue(json.key("value"), key.value, *track.field, package.job.outputPath);
                json.key("easing").utf8(easings()[size_t(key.easing)].key);
                json.end();
            }
            json.end();
            json.end();
        }
    }
    json.end();
}

} // namespace

EngineResult exportToEngine(const ExportJob& stored, const QString& name) {
    const Scene scene = withoutCues(stored.scene);
    const ExportJob job{scene, stored.sceneName, stored.outputPath, stored.progress, 0, stored.openGl};
    const QString stem = stemOf(name, scene.settings().exporting.engine);
    MotionSampler sampler(scene, job.progress);
    Evaluator evaluator(Evaluator::Wanted::LightOnly, sampler.assets());
    evaluator.update(stageAt(scene), job.progress);
    const std::vector<Problem> warnings = job.check(evaluator.frame());

    ExportFolder folder(job, stem + ".json");
    Package package{job, stem, folder, sampler, objectsOf(scene), evaluator.frame(), {}, warnings};
    addHeading(package);
    std::vector<LiveLight> lights = addLayers(package);
    std::ranges::move(addFlipbooks(package), std::back_inserter(lights));
    addLiveParts(package, lights);
    addCourse(package);
    addTracks(package, stored.scene);
    const QString mainFile = addRuntime(package);

    package.json.key("notes").beginArray();
    for (const Problem& note : package.notes)
        package.json.string(describe(note, scene));
    package.json.end();
    folder.commit(package.json);
    return {QDir(job.outputPath).filePath(mainFile), package.notes};
}

} // namespace gloam
