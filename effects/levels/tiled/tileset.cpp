#include "effects/levels/tiled/tileset.h"

#include "effects/levels/image_file.h"
#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"
#include "effects/levels/tiled/object_shape.h"

#include <QFileInfo>

namespace gloam::tiled {
namespace {

/// Shapes that were drawn by hand stop just short of their tile's sides, and light would pass between two tiles.
void snapToSides(Shape& shape, Vec2 size) {
    const auto snapped = [](double value, double side) {
        return std::abs(value) < 0.5 ? 0 : std::abs(value - side) < 0.5 ? side : value;
    };
    for (Ring& ring : shape)
        for (Vec2& corner : ring)
            corner = {snapped(corner.x, size.x), snapped(corner.y, size.y)};
}

} // namespace

QImage imageOf(LevelBuilder& builder, const Element& image) {
    if (image.text("source").isEmpty()) {
        if (!image.encodedTiles.isEmpty())
            builder.omit(Text::tr("Images that are embedded in the map are not shown."));
        return {};
    }
    QImage pixels = builder.image(pathBeside(image.file, image.text("source")), image.file);
    const std::optional<Color> key = image.color("trans");
    if (!key)
        return pixels;
    QImage keyed = builder.newImage(sizeOf(pixels));
    for (int y = 0; y < pixels.height(); ++y)
        std::ranges::replace_copy(rowOf(pixels, y), writableRowOf(keyed, y).begin(),
                                  qRgb(key->red, key->green, key->blue), QRgb(0));
    return keyed;
}

Tileset::Tileset(LevelBuilder& builder, Element element) : builder_(builder), element_(std::move(element)) {
    if (const Element* image = element_.child("image"))
        sheet_ = imageOf(builder, *image);
    for (const Element& child : element_.children)
        if (child.tag == "tile")
            described_.insert(child.whole("id"), &child);
}

QImage Tileset::pictureOf(int id) {
    if (const Element* own = described_.value(id); own && own->child("image")) {
        const QImage image = imageOf(builder_, *own->child("image"));
        return builder_.cut(image, QRect(own->whole("x"), own->whole("y"), own->whole("width", image.width()),
                                         own->whole("height", image.height())));
    }
    const QSize size(element_.whole("tilewidth"), element_.whole("tileheight"));
    const int margin = std::max(element_.whole("margin"), 0);
    const int spacing = std::max(element_.whole("spacing"), 0);
    if (size.isEmpty() || id < 0)
        return {};
    const QSize step = size + QSize(spacing, spacing);
    const int columns = (sheet_.width() - margin + spacing) / step.width();
    const int rows = (sheet_.height() - margin + spacing) / step.height();
    if (columns <= 0 || id / columns >= rows)
        return {};
    return builder_.cut(sheet_, {{margin + id % columns * step.width(), margin + id / columns * step.height()}, size});
}

const Tile& Tileset::tile(int id) {
    if (const auto found = tiles_.find(id); found != tiles_.end())
        return found->second;

    const Element* own = described_.value(id);
    const Element* firstFrame = own ? own->child("frame") : nullptr;
    const QString name = element_.has("name") ? element_.text("name") : QFileInfo(element_.file).completeBaseName();
    Tile tile{.image = pictureOf(firstFrame ? firstFrame->whole("tileid") : id),
              .key = tileKey(name, QString::number(id)),
              .className = own ? own->className() : QString(),
              .isMarkedSolid = own && own->isMarkedSolid()};
    if (firstFrame)
        builder_.omit(omitted::animation());
    if (tile.image.isNull())
        builder_.omit(omitted::unknownTiles());

    if (const Element* shapes = own ? own->child("objectgroup") : nullptr) {
        const Element* ground = element_.child("grid");
        const bool isIsometric = ground && ground->text("orientation") == "isometric";
        const Grid grid = isIsometric ? Grid::diamond({ground->whole("width"), ground->whole("height")}) : Grid();
        const Affine toImage = Affine::translation({0, isIsometric ? tile.image.height() - grid.cellSize().y : 0});
        for (const Element& object : shapes->children)
            if (object.tag == "object")
                std::ranges::move(transformed(shapeOf(builder_, object, grid), toImage),
                                  std::back_inserter(tile.collision));
        snapToSides(tile.collision, sizeOf(tile.image));
    }
    return tiles_[id] = std::move(tile);
}

Stamp Tileset::stampOf(const Tile& tile, std::uint32_t gid, Vec2 size, bool onHexagons) const {
    if (tile.image.isNull())
        return {.key = tile.key};
    const auto flag = [gid](int bit) { return (gid >> bit & 1) != 0; };
    const Vec2 own = sizeOf(tile.image);
    Vec2 scale{size.x / own.x, size.y / own.y};
    if (element_.text("fillmode") == "preserve-aspect-fit")
        scale.x = scale.y = std::min(scale.x, scale.y);

    const bool transposes = flag(29) && !onHexagons;
    const double degrees = onHexagons ? (flag(29) ? 60 : 0) + (flag(28) ? 120 : 0) : 0;
    const Element* shift = element_.child("tileoffset");
    const Vec2 offset = shift ? Affine::scaling(scale).map(shift->vector("x", "y")) : Vec2();
    const Vec2 center = offset + (transposes ? Vec2{size.y, -size.x} : Vec2{size.x, -size.y}) / 2;
    const Affine transform = Affine::placement(center, degrees, {1, 1}) * flipping(flag(31), flag(30), transposes) *
                             Affine::scaling(scale) * Affine::translation(-own / 2);
    return {.image = tile.image,
            .transform = transform,
            .smooth = true,
            .key = tile.key,
            .collision = transformed(tile.collision, transform)};
}

Vec2 Tileset::anchorOn(const Grid& grid) const {
    const QString alignment = element_.text("objectalignment");
    if (alignment.isEmpty() || alignment == "unspecified")
        return {grid.orientation() == Grid::Orientation::Isometric ? 0.5 : 0, 1};
    const auto share = [&](const char* low, const char* high) {
        return alignment.contains(low) ? 0 : alignment.contains(high) ? 1 : 0.5;
    };
    return {share("left", "right"), share("top", "bottom")};
}

Tilesets::Tilesets(LevelBuilder& builder, const Element& owner, Loaded& loaded) {
    for (const Element& entry : owner.children) {
        if (entry.tag != "tileset")
            continue;
        std::shared_ptr<Tileset>& tileset = byFirstId_[std::uint32_t(entry.whole("firstgid", 1))];
        if (!entry.has("source")) {
            tileset = std::make_shared<Tileset>(builder, entry);
            continue;
        }
        const QString path = pathBeside(entry.file, entry.text("source"));
        if (!loaded.contains(path)) {
            LevelBuilder::require(path, Text::tr("tileset"), entry.file);
            loaded[path] = std::make_shared<Tileset>(builder, readElement(builder, path, "tileset"));
        }
        tileset = loaded[path];
    }
}

std::pair<Tileset&, const Tile&> Tilesets::find(std::uint32_t gid, const Element& user) const {
    const auto next = byFirstId_.upper_bound(gid & idBits);
    if (next == byFirstId_.begin())
        user.fail(Text::tr("no tileset has the tile %1").arg(gid & idBits));
    const auto& [firstId, tileset] = *std::prev(next);
    return {*tileset, tileset->tile(int((gid & idBits) - firstId))};
}

} // namespace gloam::tiled
