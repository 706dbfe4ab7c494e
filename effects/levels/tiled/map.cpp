#include "effects/levels/tiled/map.h"

#include "effects/levels/reading/omissions.h"
#include "effects/levels/reading/stamping.h"
#include "effects/levels/tiled/objects.h"
#include "effects/levels/tiled/tile_data.h"

namespace gloam::tiled {
namespace {

class MapReader {
public:
    explicit MapReader(LevelBuilder& builder)
        : builder_(builder),
          map_(readElement(builder, builder.path(), "map")),
          grid_(map_),
          tilesets_(builder, map_, loaded_),
          objects_(builder, grid_, tilesets_, loaded_) {}

    void read() {
        if (!map_.flag("infinite")) {
            cells_ = QRect(0, 0, map_.whole("width"), map_.whole("height"));
            builder_.setBounds(grid_.boundsOf(cells_)); // Refuses a vast map before any tile is decoded.
        }
        readLayers(map_, {});

        // As in Tiled's own pictures, there is room for each layer's offset.
        const Rect area = grid_.boundsOf(cells_.isEmpty() ? QRect(0, 0, 1, 1) : cells_);
        builder_.setBounds({area.min + offsets_.min, area.max + offsets_.max});
        builder_.level.background = map_.color("backgroundcolor").value_or(Color{.alpha = 0});
        for (const auto& [index, element] : imageLayers_)
            readImageLayer(*element, builder_.level.layers[index]);
    }

private:
    void readLayers(const Element& group, const LevelLayer& inherited) {
        static const QStringList layerTags{"layer", "objectgroup", "imagelayer", "group"};
        for (const Element& element : group.children) {
            if (!layerTags.contains(element.tag))
                continue;
            LevelLayer layer{.name = element.text("name"),
                             .visible = inherited.visible && element.flag("visible", true),
                             .opacity = inherited.opacity * std::clamp(element.number("opacity", 1), 0.0, 1.0),
                             .tint = multiplied(inherited.tint, element.color("tintcolor").value_or(noTint)),
                             .transform =
                                 inherited.transform * Affine::translation(element.vector("offsetx", "offsety")),
                             .isSolid = inherited.isSolid || element.isMarkedSolid()};
            if (element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1)
                builder_.omit(omitted::parallax());
            if (element.has("mode") && element.text("mode") != "normal")
                builder_.omit(omitted::shaders());

            if (element.tag == "group") {
                readLayers(element, layer);
                continue;
            }
            offsets_.include(layer.transform.origin);
            if (element.tag == "layer")
                readTileLayer(element, layer);
            else if (element.tag == "objectgroup")
                objects_.read(element, layer);
            else
                imageLayers_.emplace_back(builder_.level.layers.size(), &element);
            builder_.level.layers.push_back(std::move(layer));
        }
    }

    void readTileLayer(const Element& element, LevelLayer& layer) {
        layer.content = LayerContent::Tiles;
        TilePlacer placer(layer);
        QRect blocks;
        const bool isInfinite = map_.flag("infinite");
        if (!isInfinite)
            blocks = readChunk(element, element, placer);
        for (const Element& chunk : element.children)
            if (chunk.tag == "chunk")
                blocks |= readChunk(element, chunk, placer);
        if (isInfinite)
            cells_ |= blocks;
        moveOntoPixels(layer, grid_.boundsOf(blocks));
        sortForDrawing(layer);
    }

    /// Gives the cells of all blocks of 16 × 16 that hold a tile, which is how far a layer reaches in Tiled.
    QRect readChunk(const Element& layer, const Element& chunk, TilePlacer& placer) {
        const QRect area(chunk.whole("x"), chunk.whole("y"), std::max(chunk.whole("width"), 0),
                         std::max(chunk.whole("height"), 0));
        builder_.countCells(double(area.width()) * area.height());
        const std::vector<std::uint32_t> gids = decodeTiles(layer, chunk, size_t(area.width()) * size_t(area.height()));
        Rect used;
        auto next = gids.begin();
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); ++x)
                if (const std::uint32_t gid = *next++; (gid & idBits) != 0) {
                    placer.place(gid, grid_.cornerOf(x, y), [&] { return stampOf(gid, layer); });
                    used.include(Vec2{double(x), double(y)});
                }
        if (used.isEmpty())
            return {};
        return {QPoint(int(used.min.x) & ~15, int(used.min.y) & ~15),
                QPoint(int(used.max.x) | 15, int(used.max.y) | 15)};
    }

    /// Isometric cells of an odd width have corners on half pixels. Tiled rounds its way there, toward 0, from the
    /// layer's left end, which moves pictures by up to a pixel. Cells stay where they are, so that walls still meet.
    void moveOntoPixels(LevelLayer& layer, const Rect& reach) const {
        if (grid_.orientation() != Grid::Orientation::Isometric || map_.whole("tilewidth") % 2 == 0)
            return;
        const double shift = reach.min.x < grid_.cellSize().x ? 1 : 0;
        const auto count = std::uint32_t(layer.stamps.size());
        for (std::uint32_t i = 0; i < count; ++i) {
            Stamp onHalfPixel = layer.stamps[i];
            onHalfPixel.transform.origin.x += shift - 0.5;
            layer.stamps[i].transform.origin.x += shift - map_.whole("height") % 2;
            layer.stamps.push_back(std::move(onHalfPixel));
        }
        for (Placement& placement : layer.placements)
            if (placement.x != std::floor(placement.x))
                placement.stamp += count;
    }

    Stamp stampOf(std::uint32_t gid, const Element& layer) const {
        const auto [tileset, tile] = tilesets_.find(gid, layer);
        Stamp stamp = tileset.stampOf(tile, gid, tileset.fitsTilesToGrid() ? grid_.cellSize() : sizeOf(tile.image),
                                      grid_.orientation() == Grid::Orientation::Hexagonal);
        const Affine toCorner = Affine::translation({0, grid_.cellSize().y});
        stamp.transform = toCorner * stamp.transform;
        stamp.footprint = {grid_.cellOutline()};
        stamp.collision = transformed(std::move(stamp.collision), toCorner);
        if (tile.isMarkedSolid && stamp.collision.empty())
            stamp.collision = stamp.footprint;
        return stamp;
    }

    void sortForDrawing(LevelLayer& layer) const {
        const bool isOrthogonal = grid_.orientation() == Grid::Orientation::Orthogonal;
        const auto staysInItsCell = [&](const Stamp& stamp) {
            return stamp.image.isNull() || Rect{{}, grid_.cellSize()}.contains(stamp.pictureBounds());
        };
        if (isOrthogonal && std::ranges::all_of(layer.stamps, staysInItsCell))
            return;
        const QString order = isOrthogonal ? map_.text("renderorder") : QString();
        const float across = order.startsWith("left") ? -1 : 1;
        const float down = order.endsWith("up") ? -1 : 1;
        const auto rank = [=](const Placement& tile) { return std::pair(tile.y * down, tile.x * across); };
        if (!std::ranges::is_sorted(layer.placements, {}, rank))
            std::ranges::stable_sort(layer.placements, {}, rank);
    }

    void readImageLayer(const Element& element, LevelLayer& layer) {
        if (const Element* image = element.child("image"))
            addRepeating(builder_, layer, {.image = imageOf(builder_, *image), .smooth = true},
                         layer.transform.inverted().mapBounds(builder_.level.bounds), element.flag("repeatx"),
                         element.flag("repeaty"));
    }

    LevelBuilder& builder_;
    Element map_;
    Grid grid_;
    Tilesets::Loaded loaded_;
    Tilesets tilesets_;
    ObjectReader objects_;
    QRect cells_;
    Rect offsets_ = Rect::around({}, 0);
    /// They may repeat over the whole map, so they wait until its size is known.
    std::vector<std::pair<size_t, const Element*>> imageLayers_;
};

} // namespace

void readMap(LevelBuilder& builder) {
    MapReader(builder).read();
}

} // namespace gloam::tiled
