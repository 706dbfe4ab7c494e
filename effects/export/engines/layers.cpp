#include "effects/export/bake_layout.h"
#include "effects/export/bands.h"
#include "effects/export/engines/package.h"

namespace gloam {
namespace {

/// Small, because Godot lets only 15 lights reach each.
constexpr int cellSide = 512;
constexpr int padding = 1;

/// Lights that the game switches together, and whose strength changes together.
struct Layer {
    QString name;
    Id light;
    std::optional<Motion> motion;
    /// The colour that it is baked in.
    LinearColor peak{};
};

bool moves(const Motion& motion, const Light& first) {
    const bool hasFront = first.cone || !first.cookie.isNull() || first.sun || first.beam;
    return std::ranges::any_of(motion.frames, [&](const FrameItem& item) {
        return std::ranges::any_of(item.lights, [&](const Light& light) {
            return light.position != first.position || light.radius != first.radius ||
                   (hasFront && light.direction != first.direction);
        });
    });
}

LinearColor colorOf(const FrameItem& item) {
    return item.lights.empty() ? LinearColor() : item.lights.front().color;
}

void noteUnplayedKeys(Package& package, const Object& object) {
    static const std::array<std::string_view, 8> played{"position", "rotation", "scale",     "visible",
                                                        "radius",   "color",    "intensity", "flicker"};
    for (const Track& track : object.tracks)
        if (std::ranges::count(played, track.field->key) == 0)
            package.note(object.id,
                         Text::tr("the keys of its %1 are listed, but not played").arg(track.field->label.toLower()));
}

/// Leaves in `frame` the lights to bake, each with the key of its layer as its group.
std::vector<LiveLight> sortLights(Package& package, Frame& frame, QHash<QString, Layer>& layers) {
    std::vector<LiveLight> live;
    for (const Object* object : package.objects) {
        if (object->kind->family != Family::Light)
            continue;
        Motion motion = package.sampler.of(*object);
        const Light* first = firstLightOf(motion);
        if (!first)
            continue;
        noteUnplayedKeys(package, *object);
        const auto item = std::make_shared<FrameItem>(*frame.find(object->id));
        item->lights.clear();
        const bool isPoint = !first->sun && !first->beam && !first->glow;
        if (isPoint && (first->isLive || moves(motion, *first))) {
            if (!first->isLive)
                package.note(object->id, Text::tr("it moves, so it is exported as a live light"));
            live.push_back({object->id, std::move(motion)});
            frame.put(item);
            continue;
        }
        if (!isPoint && first->isLive)
            package.note(object->id, Text::tr("only point lights can be live in a game, so it is baked"));
        if (!isPoint && (moves(motion, *first) || object->kind->loopFrames(*object)))
            package.note(object->id, Text::tr("it is baked as it first appears, without its movement"));

        Light& light = item->lights.emplace_back(*first);
        light.isLive = false;
        bool varies = false;
        for (const FrameItem& other : motion.frames) {
            varies = varies || colorOf(other) != first->color;
            for (size_t channel = 0; channel < 3; ++channel)
                light.color[channel] = std::max(light.color[channel], colorOf(other)[channel]);
        }
        const bool isByLight = package.options().layers == ExportOptions::Layers::ByLight;
        if (varies || isByLight) {
            const QString name = isByLight ? object->label() : light.group;
            light.group = '\n' + object->id.text();
            layers.insert(light.group, {name, object->id, std::move(motion), light.color});
        }
        frame.put(item);
    }
    return live;
}

BakeLayout layoutOf(const Package& package, const Frame& frame, BakeOptions::Content pass) {
    Scene scene = package.scene();
    scene.modify({}, [&](Object& settings) {
        static_cast<Settings&>(settings).bake = {
            .pass = pass, .scale = package.options().scale, .layers = BakeOptions::Layers::ByGroup};
    });
    return {{scene, package.job.sceneName, package.job.outputPath, package.job.progress}, frame};
}

struct Chunk {
    QString file;
    QPoint cell;
};

/// One image for each cell that has any light. Nothing if `range` is 1 and that would clip.
std::optional<std::vector<Chunk>> writeChunks(Package& package, const Frame& frame, const LightGrid& grid,
                                              const BakeLayout::Layer& layer, const QString& prefix, int range) {
    const QRect whole({}, grid.size);
    const QRect lit = layer.pixels.marginsAdded(QMargins() + padding) & whole;
    const QRect cells(QPoint(lit.left() / cellSide, lit.top() / cellSide),
                      QPoint(lit.right() / cellSide, lit.bottom() / cellSide));
    const auto padded = [&](const QRect& some) {
        return (QRect(some.topLeft() * cellSide, some.size() * cellSide) & whole).marginsAdded(QMargins() + padding);
    };
    const Encoding encoding{layer.selection.pass, Encoding::Sample::Byte, range, frame.style.dithers};
    Solver solver(frame, grid, layer.selection);
    Bands bands(grid, padded(cells) & whole, encoding.pixelBytes(),
                [&](const QRect& pixels, std::uint8_t* topLeft, qsizetype stride) {
                    solveInto(solver, encoding, pixels, topLeft, stride, package.job.progress);
                });

    std::vector<Chunk> chunks;
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QRect area = padded({column, row, 1, 1});
            bands.cover(area.top(), (area & whole).bottom());
            const std::vector<std::uint8_t> bytes = bands.copy(area);
            const std::uint8_t brightest = std::ranges::max(bytes);
            if (brightest == 255 && range == 1)
                return std::nullopt;
            const QImage image(bytes.data(), area.width(), area.height(), 3 * area.width(), QImage::Format_RGB888);
            if (brightest > 0)
                chunks.push_back(
                    {package.addImage(prefix + QString("_%1_%2").arg(column).arg(row), image), {column, row}});
        }
    return chunks;
}

void writeLayer(Package& package, const Frame& frame, const LightGrid& grid, const BakeLayout::Layer& baked,
                const Layer& layer, const QString& prefix) {
    // Light past white must be kept, or a layer would be too dark once it is dimmed.
    int range = 1;
    std::optional<std::vector<Chunk>> chunks;
    while (!(chunks = writeChunks(package, frame, grid, baked, prefix, range)))
        ++range;

    JsonWriter& json = package.json;
    json.beginObject();
    json.key("name").string(layer.name.isEmpty() ? "default" : layer.name);
    json.key("light").string(layer.light.text());
    json.key("pass").utf8(baked.selection.pass == Pass::Haze ? "haze" : "light");
    json.key("range").number(range);
    if (layer.motion)
        layer.motion->write(json, "gain", [&](const FrameItem& item) {
            std::vector<double> gain(3);
            for (size_t channel = 0; channel < 3; ++channel)
                gain[channel] = layer.peak[channel] > 0 ? colorOf(item)[channel] / layer.peak[channel] : 0;
            return gain;
        });
    json.key("chunks").beginArray();
    for (const Chunk& chunk : *chunks) {
        json.beginObject(JsonWriter::Layout::OneLine);
        json.key("file").string(chunk.file);
        json.key("column").number(chunk.cell.x());
        json.key("row").number(chunk.cell.y());
        json.end();
    }
    json.end();
    json.end();
}

void writeLightmap(Package& package, const LightGrid& grid) {
    JsonWriter& json = package.json;
    const auto numbersOf = [](const FrameItem& item) {
        const LinearColor color = colorOf(item);
        return std::vector<double>(color.begin(), color.end());
    };
    const Motion ambient = package.sampler.ofAmbient();
    json.key("lightmap").beginObject();
    json.key("scale").number(grid.scale);
    json.key("width").number(grid.size.width());
    json.key("height").number(grid.size.height());
    json.key("chunk").number(cellSide);
    json.key("padding").number(padding);
    json.key("smooth").boolean(package.frame.style.pixelSize == 0);
    writeNumbers(json.key("ambient"), numbersOf(ambient.frames.front()));
    ambient.write(json, "ambient_track", numbersOf);
    json.end();
}

} // namespace

std::vector<LiveLight> addLayers(Package& package) {
    Frame frame = package.frame;
    QHash<QString, Layer> layers;
    std::vector<LiveLight> live = sortLights(package, frame, layers);
    if (frame.style.range > 1 && package.hasRuntime())
        package.note({}, Text::tr("the 2× range is left out: in the game, light is at most as bright as the art"));

    const BakeLayout light = layoutOf(package, frame, BakeOptions::Content::Light);
    std::vector<BakeLayout::Layer> baked = layoutOf(package, frame, BakeOptions::Content::Haze).layers;
    baked.insert(baked.begin(), light.layers.begin(), light.layers.end());
    writeLightmap(package, light.grid);
    package.json.key("layers").beginArray();
    for (size_t i = 0; i < baked.size(); ++i) {
        package.job.progress.report(double(i) / double(baked.size()));
        writeLayer(package, frame, light.grid, baked[i], layers.value(baked[i].name, {baked[i].name}),
                   QString("light%1").arg(i));
    }
    package.json.end();
    return live;
}

} // namespace gloam
