#pragma once

#include "effects/export/engines/export_folder.h"
#include "effects/export/engines/motion.h"

namespace gloam {

/// An export under way. Each of the functions below adds its keys to the manifest, and its files to the folder.
struct Package {
    /// Its scene is without the party's cues, since the game has its own.
    const ExportJob& job;
    /// What the names of the scene's files start with.
    QString stem;
    ExportFolder& folder;
    MotionSampler& sampler;
    /// In file order, each before its children.
    std::vector<const Object*> objects;
    /// Baked light and casters, at frame 0.
    Frame frame;
    JsonWriter json;
    std::vector<Problem> notes;

    const Scene& scene() const { return job.scene; }
    const ExportOptions& options() const { return job.scene.settings().exporting; }
    bool hasRuntime() const { return options().engine != ExportOptions::Engine::Json; }

    /// Names something that is left out or approximated, once.
    void note(const Id& object, const QString& message);
    /// Begins an object with the id, the name and a place.
    void beginEntry(const Id& id, Vec2 place);
    /// As lists of x, y, x, y…, relative to `origin`.
    void writeRings(const Shape& shape, Vec2 origin = {});
    /// Writes a PNG, and returns its name.
    QString addImage(const QString& ending, const QImage& image);
};

/// A light that the game draws as it runs.
struct LiveLight {
    Id id;
    Motion motion;
};

/// "lightmap" and "layers". Returns the lights that cannot be baked.
std::vector<LiveLight> addLayers(Package& package);
/// "flipbooks" and "silhouette". Returns the flashes of lightning.
std::vector<LiveLight> addFlipbooks(Package& package);
/// "lights" and "casters".
void addLiveParts(Package& package, const std::vector<LiveLight>& lights);
/// "markers", "pads", "wind_zones" and "party".
void addCourse(Package& package);
/// The engine's files, around a manifest that lacks only its list of files. Returns the name of the main one.
QString addRuntime(Package& package);

/// The first that any frame has, if one does.
const Light* firstLightOf(const Motion& motion);
bool isLive(const Object& object);

} // namespace gloam
