#include "effects/levels/ldtk/project.h"

#include "effects/levels/ldtk/layers.h"
#include "effects/levels/reading/json_fields.h"

#include <QFileInfo>

namespace gloam::ldtk {
namespace {

struct Listing {
    QStringList names;
    std::vector<Json> levels;
};

Listing listingOf(const Json& project) {
    Listing listing;
    std::vector<Json> worlds = listIn(project, "worlds");
    if (worlds.empty())
        worlds.push_back(project);
    for (const Json& world : worlds)
        for (const Json level : world.require("levels").array()) {
            const QString prefix = worlds.size() > 1 ? textIn(world, "identifier") + '/' : QString();
            listing.names.append(prefix + level.require("identifier").string());
            listing.levels.push_back(level);
        }
    return listing;
}

} // namespace

QStringList levelNames(LevelBuilder& builder) {
    return listingOf(builder.readJson(builder.path())).names;
}

void readFromProject(LevelBuilder& builder) {
    const Listing listing = listingOf(builder.readJson(builder.path()));
    Json level = listing.levels[size_t(builder.choose(listing.names))];
    if (!memberOf(level, "layerInstances")) {
        const QString file = pathBeside(builder.path(), level.require("externalRelPath").string());
        LevelBuilder::require(file, Text::tr("level file"), builder.path());
        level = builder.readJson(file);
    }
    readLayers(builder, builder.path(), level);
}

void readLevelFile(LevelBuilder& builder) {
    const Json level = builder.readJson(builder.path());
    // LDtk keeps level files in a folder that is named after the project and lies beside it.
    const QString project = QFileInfo(builder.path()).path() + ".ldtk";
    LevelBuilder::require(project, Text::tr("project"), builder.path());
    readLayers(builder, project, level);
}

} // namespace gloam::ldtk
