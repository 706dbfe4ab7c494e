#include "effects/export/bake_layout.h"

#include "effects/core/files.h"
#include "effects/core/json_writer.h"
#include "effects/lighting/light_placement.h"

#include <QFileInfo>

namespace gloam {
namespace {

constexpr qint64 mostFiles = 100'000;

/// Names that any file system takes, and that differ even where case does not count.
class FileNames {
public:
    QString from(const QString& name) {
        const QString safe = fileNameFrom(name);
        const int count = ++counts_[safe];
        return count == 1 ? safe : safe + '~' + QString::number(count);
    }

private:
    QHash<QString, int> counts_;
};

Rect litAreaOf(const Frame& frame, const Light& light) {
    const std::optional<Vec2> place = shiningPoint(frame, light);
    if (!place || light.sun || light.glow)
        return place ? light.reach() : Rect();
    return Affine::translation(*place - light.position).mapBounds(light.reach().grown(-Light::deepestBurial));
}

std::vector<BakeLayout::Layer> layersOf(const ExportJob& job, const Frame& frame, const BakeLayout& layout, Pass pass) {
    const BakeOptions::Layers by = job.scene.settings().bake.layers;
    if (by == BakeOptions::Layers::None)
        return {{.selection = {pass}, .pixels = layout.region}};

    std::vector<BakeLayout::Layer> layers;
    QHash<QString, size_t> byGroup;
    for (const FrameItem* item : frame.itemsIn(Part::Lights, frame.bounds))
        for (const Light& light : item->lights) {
            const QRect pixels =
                layout.grid.pixelsTouching(litAreaOf(frame, light).grown(1 / layout.grid.scale)) & layout.region;
            if (pixels.isEmpty() || (pass == Pass::Haze && light.haze == 0) || (pass == Pass::Shadow && light.glow))
                continue;
            if (by == BakeOptions::Layers::ByLight) {
                layers.push_back({job.scene.find(item->id)->label(),
                                  item->id,
                                  {pass, false, [&light](const Light& other) { return &other == &light; }},
                                  pixels});
            } else if (byGroup.contains(light.group)) {
                layers[byGroup[light.group]].pixels |= pixels;
            } else {
                byGroup.insert(light.group, layers.size());
                layers.push_back({light.group,
                                  {},
                                  {pass, false, [&light](const Light& other) { return other.group == light.group; }},
                                  pixels});
            }
        }
    return layers;
}

void writeRect(JsonWriter& json, const QRect& rect) {
    json.key("x").number(rect.x());
    json.key("y").number(rect.y());
    json.key("width").number(rect.width());
    json.key("height").number(rect.height());
}

} // namespace

BakeLayout::BakeLayout(const ExportJob& job, const Frame& frame) {
    const BakeOptions& options = job.scene.settings().bake;
    const bool isArt = options.pass == BakeOptions::Content::LitArt;
    grid = LightGrid::over(frame.bounds, options.scale / (isArt ? 1 : std::max(1, frame.style.pixelSize)));
    region = options.hasRegion
                 ? grid.pixelsTouching({options.regionPosition, options.regionPosition + options.regionSize})
                 : QRect({}, grid.size);
    padding = options.chunk > 0 ? options.padding : 0;
    if (region.isEmpty())
        job.fail(Text::tr("the region to bake lies outside the scene"));
    if (std::max(region.width(), region.height()) > limits::side)
        job.fail(Text::tr("at scale %1 the lightmap would be %2 × %3 px, past the limit of %4 px a side")
                     .arg(options.scale)
                     .arg(region.width())
                     .arg(region.height())
                     .arg(limits::side));
    layers = layersOf(job, frame, *this, isArt ? Pass::Light : Pass(options.pass));

    const QFileInfo output(job.outputPath);
    const int side = options.chunk > 0 ? options.chunk : limits::side;
    FileNames names;
    qint64 files = 0;
    for (Layer& layer : layers) {
        const QPoint count((layer.pixels.width() + side - 1) / side, (layer.pixels.height() + side - 1) / side);
        if (files += qint64(count.x()) * count.y(); files > mostFiles)
            job.fail(Text::tr("the bake would be more than the limit of %1 files; use larger chunks").arg(mostFiles));
        const QString stem =
            output.completeBaseName() + (options.layers == BakeOptions::Layers::None
                                             ? QString()
                                             : '_' + names.from(layer.name.isEmpty() ? "default" : layer.name));
        for (int row = 0; row < count.y(); ++row)
            for (int column = 0; column < count.x(); ++column)
                layer.chunks.push_back(
                    {stem + (options.chunk > 0 ? QString("_%1_%2.").arg(column).arg(row) : ".") + output.suffix(),
                     QRect(layer.pixels.topLeft() + QPoint(column, row) * side, QSize(side, side)) & layer.pixels});
    }
    if (options.chunk > 0 || options.layers != BakeOptions::Layers::None)
        manifestName = output.completeBaseName() + ".json";
}

QStringList BakeLayout::fileNames() const {
    QStringList names;
    for (const Layer& layer : layers)
        std::ranges::transform(layer.chunks, std::back_inserter(names), &Chunk::fileName);
    return hasManifest() ? names << manifestName : names;
}

std::string BakeLayout::manifest(const Settings& settings, int range) const {
    JsonWriter json;
    const auto writeChunks = [&](const Layer& layer) {
        json.key("chunks").beginArray();
        for (const Chunk& chunk : layer.chunks) {
            json.beginObject(JsonWriter::Layout::OneLine);
            json.key("file").string(chunk.fileName);
            writeRect(json, chunk.inside);
            json.key("padding").number(padding);
            json.end();
        }
        json.end();
    };

    json.beginObject();
    json.key("format").utf8(manifestFormat);
    json.key("version").number(1);
    json.key("origin").beginArray(JsonWriter::Layout::OneLine);
    json.number(grid.origin.x);
    json.number(grid.origin.y);
    json.end();
    json.key("scale").number(grid.scale);
    json.key("range").number(range);
    writeRect(json, region);
    if (settings.bake.layers == BakeOptions::Layers::None) {
        writeChunks(layers.front());
    } else {
        json.key("ambient").string(toText(settings.ambient));
        json.key("layers").beginArray();
        for (const Layer& layer : layers) {
            json.beginObject();
            json.key("name").string(layer.name);
            if (!layer.light.isEmpty())
                json.key("light").string(layer.light.text());
            writeRect(json, layer.pixels);
            writeChunks(layer);
            json.end();
        }
        json.end();
    }
    json.end();
    return json.text() + '\n';
}

} // namespace gloam
