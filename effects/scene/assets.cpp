#include "effects/scene/assets.h"

#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/core/text.h"
#include "effects/geometry/clipping.h"
#include "effects/geometry/tracing.h"

#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>

namespace gloam {
namespace {

PixelMask solidPixels(const QImage& image, double threshold) {
    const int least = std::max(1, int(std::ceil(threshold * 255)));
    PixelMask mask(image.width(), image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(row[x]) >= least)
                mask.set(x, y);
    }
    return mask;
}

} // namespace

void ImageAsset::load(const QString& path) {
    [[maybe_unused]] static const bool limitIsSet = (QImageReader::setAllocationLimit(limits::imageMegabytes), true);
    if (!QFileInfo(path).isFile()) {
        error_ = Text::tr("the image %1 is missing").arg(displayPath(path));
        return;
    }

    static const QRegularExpression strip("_strip(\\d+)$");
    ownFrames_ = strip.match(QFileInfo(path).completeBaseName()).captured(1).toInt();
    QImageReader reader(path);
    const QSize size = reader.size();
    if (qint64(size.width()) * size.height() * 4 > qint64(limits::imageMegabytes) << 20) {
        error_ = Text::tr("the image %1 would take more than the limit of %2 MB")
                     .arg(displayPath(path), toText(limits::imageMegabytes));
        return;
    }
    pixels_ = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (pixels_.isNull())
        error_ = Text::tr("the image %1 cannot be read: %2").arg(displayPath(path), reader.errorString());
}

std::shared_ptr<const SpriteOutline> ImageAsset::outline(double threshold, double tolerance) {
    constexpr size_t mostKept = 16; // Dragging a slider asks for one after another.
    const std::scoped_lock lock(cacheMutex_);
    if (const auto found = outlines_.find({threshold, tolerance}); found != outlines_.end())
        return found->second;
    if (outlines_.size() == mostKept)
        outlines_.clear();

    const PixelMask mask = solidPixels(pixels_, threshold);
    SpriteOutline outline{trace(mask, tolerance), trace(mask, 0)};
    outline.withAllPixels.insert(outline.withAllPixels.end(), outline.shape.begin(), outline.shape.end());
    outline.withAllPixels = united(outline.withAllPixels);
    return outlines_[{threshold, tolerance}] = std::make_shared<SpriteOutline>(std::move(outline));
}

QImage ImageAsset::asTexture() {
    const std::scoped_lock lock(cacheMutex_);
    const QSize largest(limits::textureSide, limits::textureSide);
    if (texture_.isNull())
        texture_ = pixels_.size().boundedTo(largest) == pixels_.size()
                       ? pixels_
                       : pixels_.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return texture_;
}

std::shared_ptr<ImageAsset> ImageAsset::frame(int index, int count) {
    const std::scoped_lock lock(cacheMutex_);
    std::shared_ptr<ImageAsset>& frame = frames_[{index, count}];
    if (!frame) {
        const int width = pixels_.width() / count;
        frame = std::make_shared<ImageAsset>();
        frame->pixels_ = pixels_.copy(index * width, 0, width, pixels_.height());
    }
    return frame;
}

std::shared_ptr<ImageAsset> Assets::image(const QString& path) {
    std::shared_ptr<ImageAsset> image;
    {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<ImageAsset>& slot = images_[path];
        if (!slot)
            slot = std::make_shared<ImageAsset>();
        image = slot;
    }
    std::call_once(image->loaded_, [&] { image->load(path); });
    return image;
}

std::shared_ptr<ImageAsset> Assets::imageFor(FrameItem& item, const QString& path) {
    std::shared_ptr<ImageAsset> asset = path.isEmpty() ? nullptr : image(path);
    if (!asset || !asset->pixels().isNull())
        return asset;
    item.problems.push_back({Problem::Severity::Error, item.id, asset->error(), path});
    return nullptr;
}

void Assets::forget(const QString& path) {
    const std::scoped_lock lock(mutex_);
    images_.remove(path);
}

QStringList Assets::paths() const {
    const std::scoped_lock lock(mutex_);
    return images_.keys();
}

} // namespace gloam
