#include "effects/export/bake_layout.h"
#include "effects/export/bands.h"
#include "effects/export/engines/light_plan.h"

namespace gloam {
namespace {

/// Small, because Godot lets only 15 lights reach each.
constexpr int cellSide = 512;
constexpr int padding = 1;

BakeLayout layoutOf(const Package& package, const Frame& frame, BakeOptions::Content pass) {
    Scene scene = package.scene();
    scene.modify({}, [&](Object& settings) {
        static_cast<Settings&>(settings).bake = {
            .pass = pass, .scale = package.options().scale, .layers = BakeOptions::Layers::ByGroup};
    });
    return {{scene, package.job.sceneName, package.job.outputPath, package.job.progress}, frame};
}

/// Light past white must be kept, or a layer would be too dark once it is dimmed. That costs it one of its 8 bits.
int rangeOf(Solver& solver, const BakeLayout::Layer& layer, const Progress& progress) {
    constexpr int rowLength = 3 * LightGrid::tileSide;
    std::atomic<int> range = 1;
    const auto inspect = [&](TileIndex, const LinearTile& tile) {
        std::vector<float> values(size_t(rowLength) * LightGrid::tileSide);
        encodeTile(tile, {layer.selection.pass, Encoding::Sample::Float},
                   reinterpret_cast<std::uint8_t*>(values.data()), rowLength * sizeof(float));
        if (std::ranges::max(values) > 1.001F)
            range = 2;
    };
    const std::vector<TileIndex> tiles = solver.grid().tilesOf(layer.pixels);
    constexpr size_t batch = 32;
    for (size_t first = 0; first < tiles.size() && range == 1; first += batch)
        solver.solve(std::span(tiles).subspan(first, std::min(batch, tiles.size() - first)), inspect, progress);
    return range;
}

/// One image for each cell that has any light.
void writeChunks(Package& package, Solver& solver, const BakeLayout::Layer& layer, const QString& prefix, int range) {
    const LightGrid& grid = solver.grid();
    const QRect whole({}, grid.size);
    const QRect lit = layer.pixels.marginsAdded(QMargins() + padding) & whole;
    const QRect cells(QPoint(lit.left() / cellSide, lit.top() / cellSide),
                      QPoint(lit.right() / cellSide, lit.bottom() / cellSide));
    const auto padded = [&](const QRect& some) {
        return (QRect(some.topLeft() * cellSide, some.size() * cellSide) & whole).marginsAdded(QMargins() + padding);
    };
    const Encoding encoding{layer.selection.pass, Encoding::Sample::Byte, range, package.frame.style.dithers};
    Bands bands(grid, padded(cells) & whole, encoding.pixelBytes(),
                [&](const QRect& pixels, std::uint8_t* topLeft, qsizetype stride) {
                    solveInto(solver, encoding, pixels, topLeft, stride, package.job.progress);
                });

    JsonWriter& json = package.json;
    json.key("chunks").beginArray();
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QRect area = padded({column, row, 1, 1});
            bands.cover(area.top(), (area & whole).bottom());
            const std::vector<std::uint8_t> bytes = bands.copy(area);
            if (std::ranges::max(bytes) == 0)
                continue;
            const QImage image(bytes.data(), area.width(), area.height(), 3 * area.width(), QImage::Format_RGB888);
            json.beginObject(JsonWriter::Layout::OneLine);
            json.key("file").string(package.addImage(prefix + QString("_%1_%2").arg(column).arg(row), image));
            json.key("column").number(column);
            json.key("row").number(row);
            json.end();
        }
    json.end();
}

void writeLayer(Package& package, const Frame& frame, const LightGrid& grid, const BakeLayout::Layer& baked,
                const LightPlan::Layer& layer, const QString& prefix) {
    Solver solver(frame, grid, baked.selection);
    const int range = rangeOf(solver, baked, package.job.progress);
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
    writeChunks(package, solver, baked, prefix, range);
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
    const auto [frame, layers, live] = planLights(package);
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
