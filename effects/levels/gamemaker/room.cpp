#include "effects/levels/gamemaker/room.h"

#include "effects/levels/gamemaker/tile_layer.h"
#include "effects/levels/image_outlines.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"

#include <QFileInfo>

namespace gloam::gamemaker {
namespace {

/// Going by its corners and its middle.
bool fillsItsBox(const QImage& image) {
    const int right = image.width() - 1;
    const int bottom = image.height() - 1;
    const std::array samples{QPoint(0, 0), QPoint(right, 0), QPoint(0, bottom), QPoint(right, bottom),
                             image.rect().center()};
    return std::ranges::all_of(samples, [&](QPoint point) { return qAlpha(image.pixel(point)) > 0; });
}

class RoomReader {
public:
    RoomReader(LevelBuilder& builder, const QString& file)
        : builder_(builder), room_(readResource(builder, file, "GMRoom")), resources_(builder, file) {}

    void read() {
        builder_.setBounds({{}, vectorIn(room_.require("roomSettings"), "Width", "Height")});
        if (memberOf(room_, "parentRoom"))
            builder_.omit(Text::tr("What the room only inherits from its parent room is left out."));
        gatherLayers(room_, true);
        std::ranges::reverse(layers_);
        std::ranges::stable_sort(layers_, std::greater(), &Entry::depth);
        for (const Entry& entry : layers_)
            readLayer(entry.json, entry.visible);
    }

private:
    struct Entry {
        Json json;
        double depth;
        bool visible;
    };

    void gatherLayers(const Json& folder, bool isShown) {
        for (const Json& layer : listIn(folder, "layers")) {
            const bool visible = isShown && flagIn(layer, "visible", true);
            layers_.push_back({layer, numberIn(layer, "depth"), visible});
            gatherLayers(layer, visible);
        }
    }

    void readLayer(const Json& source, bool visible) {
        LevelLayer layer{.name = textIn(source, "name"), .visible = visible};
        const QString type = textIn(source, "resourceType");
        if (const QString effect = textIn(source, "effectType"); !effect.isEmpty() && effect != "none")
            builder_.omit(Text::tr("Filters and effect layers are left out."));
        if (type == "GMRTileLayer")
            readTileLayer(builder_, resources_, source, layer);
        else if (type == "GMRBackgroundLayer")
            readBackground(source, layer);
        else if (type == "GMRPathLayer")
            builder_.omit(Text::tr("Paths are left out."));
        for (const char* list : {"instances", "assets"})
            for (const Json& item : listIn(source, list))
                if (!flagIn(item, "ignore"))
                    readItem(item, layer);
        hasDrawn_ = hasDrawn_ || (layer.visible && !layer.placements.empty());
        builder_.level.layers.push_back(std::move(layer));
    }

    void readBackground(const Json& source, LevelLayer& layer) {
        const Rect& bounds = builder_.level.bounds;
        const std::optional<Resources::Resource> sprite = resources_.follow(source, "spriteId");
        if (!sprite) {
            const Color color = colorOf(source);
            if (layer.visible && !hasDrawn_ && color.alpha == 255)
                builder_.level.background = color;
            else
                layer.addSprite(colorStamp(color, bounds));
            return;
        }
        if (vectorIn(source, "hspeed", "vspeed") != Vec2())
            builder_.omit(Text::tr("Backgrounds do not scroll."));
        const QImage image = resources_.frameOf(*sprite, 0);
        const Vec2 scale = flagIn(source, "stretch") && !image.isNull()
                               ? Vec2{bounds.max.x / image.width(), bounds.max.y / image.height()}
                               : Vec2{1, 1};
        addRepeating(builder_, layer, {image, Affine::placement(vectorIn(source, "x", "y"), 0, scale), colorOf(source)},
                     bounds, flagIn(source, "htiled"), flagIn(source, "vtiled"));
    }

    void readItem(const Json& item, LevelLayer& layer) {
        const QString type = textIn(item, "resourceType");
        if (type == "GMRInstance" || type == "GMRSpriteGraphic")
            readSprite(item, layer);
        else if (type == "GMRTextItem")
            builder_.omit(omitted::text());
        else if (type == "GMRSequenceGraphic")
            builder_.omit(Text::tr("Sequences are left out."));
        else if (type == "GMRParticleSystem")
            builder_.omit(Text::tr("Particle systems are left out."));
        else
            builder_.omit(Text::tr("Assets of the type %1 are left out.").arg(type));
    }

    /// Of an instance or an asset.
    void readSprite(const Json& item, LevelLayer& layer) {
        const std::optional<Resources::Resource> object = resources_.follow(item, "objectId");
        const std::optional<Resources::Resource> sprite = resources_.follow(object ? object->json : item, "spriteId");
        if (!object && !sprite)
            return;
        LevelThing thing{.id = textIn(item, "name"),
                         .name = textIn(item, "name"),
                         .className = textIn((object ? object : sprite)->json, "name"),
                         .layer = layer.name,
                         .position = vectorIn(item, "x", "y")};
        if (!listIn(item, "properties").empty())
            builder_.omit(omitted::properties());
        if (object && !listIn(object->json, "eventList").empty())
            builder_.omit(omitted::code());

        Stamp stamp =
            sprite ? resources_.stampOf(*sprite, item, wholeIn(item, object ? "imageIndex" : "headPosition")) : Stamp();
        if (!stamp.image.isNull()) {
            const bool isShown = !object || flagIn(object->json, "visible", true);
            const Vec2 scale = vectorIn(item, "scaleX", "scaleY", 1);
            const bool isBox = fillsItsBox(stamp.image);
            thing.outline = stamp.pictureOutline();
            thing.position = stamp.pictureBounds().center();
            thing.isStretchedBox = object && std::abs(scale.x) != std::abs(scale.y) && (isBox || !isShown);
            if (object && !isBox)
                thing.outline = maskOf(*sprite, stamp);
            if (object && resources_.isSolid(*object))
                thing.collision = thing.outline;
            if (isShown)
                layer.addSprite(std::move(stamp));
        }
        builder_.add(std::move(thing));
    }

    /// What the game collides with: the pixels of a slope, or else the box that the sprite states.
    Shape maskOf(const Resources::Resource& sprite, const Stamp& stamp) {
        constexpr int precise = 0;
        constexpr int precisePerFrame = 4;
        const int kind = int(numberIn(sprite.json, "collisionKind", 1));
        if (kind == precise || kind == precisePerFrame)
            return transformed(outlines_.of(stamp.image), stamp.transform);
        // A nine-slice sprite has another size by now, but keeps its margins.
        const Vec2 growth = sizeOf(stamp.image) - vectorIn(sprite.json, "width", "height");
        const Rect box = Rect::between(vectorIn(sprite.json, "bbox_left", "bbox_top"),
                                       vectorIn(sprite.json, "bbox_right", "bbox_bottom") + Vec2{1, 1} + growth);
        return transformed(Shape{ringOf(box)}, stamp.transform);
    }

    LevelBuilder& builder_;
    Json room_;
    Resources resources_;
    ImageOutlines outlines_;
    std::vector<Entry> layers_;
    bool hasDrawn_ = false;
};

QStringList roomFiles(LevelBuilder& builder) {
    const Json project = readResource(builder, builder.path(), "GMProject");
    QStringList files;
    for (const auto& [list, key] : {std::pair("RoomOrderNodes", "roomId"), std::pair("resources", "id")})
        for (const Json& entry : listIn(project, list))
            if (const QString path = textIn(entry.require(key), "path"); path.startsWith("rooms/"))
                files.append(pathBeside(builder.path(), path));
    files.removeDuplicates();
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    return files;
}

QStringList namesOf(QStringList files) {
    for (QString& file : files)
        file = QFileInfo(file).completeBaseName();
    return files;
}

} // namespace

QStringList roomNames(LevelBuilder& builder) {
    return namesOf(roomFiles(builder));
}

void readFromProject(LevelBuilder& builder) {
    const QStringList files = roomFiles(builder);
    RoomReader(builder, files[builder.choose(namesOf(files))]).read();
}

void readRoomFile(LevelBuilder& builder) {
    RoomReader(builder, builder.path()).read();
}

} // namespace gloam::gamemaker
