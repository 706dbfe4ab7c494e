#include "effects/export/bake_layout.h"
#include "effects/export/bands.h"
#include "effects/export/engines/light_plan.h"

#include <QtEndian>

#include <mutex>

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

/// In levels of 8 bits, from one of 16 bits with a range of 2.
double levelAt(const std::uint8_t* word) {
    return qFromBigEndian<std::uint16_t>(word) * (2 * 255.0 / 65535);
}

/// What a byte of 255 stands for. Light past white must be kept, or a layer would be too dark once it is dimmed; but no
/// more than it has, since that makes its steps coarser.
double rangeOf(Solver& solver, const BakeLayout::Layer& layer, const Progress& progress) {
    const Encoding wide{layer.selection.pass, Encoding::Sample::Word, 2};
    const std::vector<TileIndex> tiles = solver.grid().tilesOf(layer.pixels);
    double peak = 255;
    std::mutex lock;
    const auto inspect = [&](TileIndex, const LinearTile& tile) {
        const int stride = wide.pixelBytes() * tile.size.width();
        std::vector<std::uint8_t> words(size_t(stride) * tile.size.height());
        encodeTile(tile, wide, words.data(), stride);
        double brightest = 0;
        for (size_t i = 0; i < words.size(); i += 2)
            brightest = std::max(brightest, levelAt(&words[i]));
        const std::scoped_lock held(lock);
        peak = std::max(peak, brightest);
    };
    constexpr size_t batch = 32;
    for (size_t first = 0; first < tiles.size(); first += batch)
        solver.solve(std::span(tiles).subspan(first, std::min(batch, tiles.size() - first)), inspect, progress);
    return std::round(peak) / 255;
}

std::vector<std::uint8_t> narrowed(const std::vector<std::uint8_t>& words, double range) {
    std::vector<std::uint8_t> bytes(words.size() / 2);
    for (size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = std::uint8_t(std::min(255L, std::lround(levelAt(&words[2 * i]) / range)));
    return bytes;
}

/// One image for each cell that has any light.
void writeChunks(Package& package, Solver& solver, const BakeLayout::Layer& layer, const QString& prefix,
                 double range) {
    const LightGrid& grid = solver.grid();
    const QRect whole({}, grid.size);
    const QRect lit = layer.pixels.marginsAdded(QMargins() + padding) & whole;
    const QRect cells(QPoint(lit.left() / cellSide, lit.top() / cellSide),
                      QPoint(lit.right() / cellSide, lit.bottom() / cellSide));
    const auto padded = [&](const QRect& some) {
        return (QRect(some.topLeft() * cellSide, some.size() * cellSide) & whole).marginsAdded(QMargins() + padding);
    };
    const bool isWhole = range == std::ceil(range);
    const Encoding encoding{layer.selection.pass, isWhole ? Encoding::Sample::Byte : Encoding::Sample::Word,
                            int(std::ceil(range)), package.frame.style.dithers};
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
            const std::vector<std::uint8_t> bytes = isWhole ? bands.copy(area) : narrowed(bands.copy(area), range);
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
    const double needed = rangeOf(solver, baked, package.job.progress);
    const double range = package.frame.style.dithers ? std::ceil(needed) : needed; // Only whole ranges can dither.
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
