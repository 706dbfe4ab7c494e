#include "effects/scene/assets.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/core/limits.h"
#include "effects/core/text.h"
#include "effects/geometry/clipping.h"
#include "effects/geometry/tracing.h"
#include "effects/levels/image_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gloam {
void ImageAsset::load(const QString& path) {
    static const QRegularExpression strip("_strip(\\d+)$");
    try {
        sheet_ = isAsepritePath(path) ? readAseprite(path) : SpriteSheet{readImage(path)};
    } catch (const Error& error) {
        error_ = messageOf(error);
    }
    ownFrames_ = isAsepritePath(path) ? int(sheet_.milliseconds.size())
                                      : strip.match(QFileInfo(path).completeBaseName()).captured(1).toInt();
}

std::shared_ptr<const SpriteOutline> ImageAsset::outline(double threshold, double tolerance) {
    constexpr size_t mostKept = 16; // Dragging a slider asks for one after another.
    const std::scoped_lock lock(cacheMutex_);
    if (const auto found = outlines_.find({threshold, tolerance}); found != outlines_.end())
        return found->second;
    if (outlines_.size() == mostKept)
        outlines_.clear();

    const PixelMask mask = solidPixels(pixels(), threshold);
    SpriteOutline outline{trace(mask, tolerance), trace(mask, 0)};
    outline.withAllPixels.insert(outline.withAllPixels.end(), outline.shape.begin(), outline.shape.end());
    outline.withAllPixels = united(outline.withAllPixels);
    return outlines_[{threshold, tolerance}] = std::make_shared<SpriteOutline>(std::move(outline));
}

QImage ImageAsset::asTexture() {
    const std::scoped_lock lock(cacheMutex_);
    const QSize largest(limits::textureSide, limits::textureSide);
    if (texture_.isNull())
        texture_ = pixels().size().boundedTo(largest) == pixels().size()
                       ? pixels()
                       : pixels().scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return texture_;
}

std::shared_ptr<ImageAsset> ImageAsset::frame(int index, int count) {
    const std::scoped_lock lock(cacheMutex_);
    std::shared_ptr<ImageAsset>& frame = frames_[{index, count}];
    if (!frame) {
        const int width = pixels().width() / count;
        frame = std::make_shared<ImageAsset>();
        frame->sheet_.strip = pixels().copy(index * width, 0, width, pixels().height());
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
    std::call_once(image->loaded_, [&] {
        image->load(path);
        if (const QString sheet = isAsepritePath(path) ? sheetImageOf(path) : QString(); !sheet.isEmpty()) {
            const std::scoped_lock lock(mutex_);
            sheets_.remove(sheet, path);
            sheets_.insert(sheet, path);
        }
    });
    return image;
}

std::shared_ptr<ImageAsset> Assets::imageFor(FrameItem& item, const QString& path) {
    std::shared_ptr<ImageAsset> asset = path.isEmpty() ? nullptr : image(path);
    if (!asset || !asset->pixels().isNull())
        return asset;
    item.problems.push_back({Problem::Severity::Error, item.id, asset->error(), path});
    return nullptr;
}

QStringList Assets::forget(const QString& path) {
    const std::scoped_lock lock(mutex_);
    QStringList stale = sheets_.values(path) << path;
    for (const QString& one : std::as_const(stale))
        images_.remove(one);
    return stale;
}

QStringList Assets::paths() const {
    const std::scoped_lock lock(mutex_);
    QStringList all = images_.keys() + sheets_.uniqueKeys();
    all.removeDuplicates();
    return all;
}

} // namespace gloam
