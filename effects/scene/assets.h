#pragma once

#include "effects/frame/frame.h"
#include "effects/geometry/shape.h"
#include "effects/levels/sprite_sheet.h"

#include <QHash>
#include <QImage>

#include <map>
#include <memory>
#include <mutex>

namespace gloam {

struct SpriteOutline {
    Shape shape;
    /// The shape together with the solid pixels that simplifying left outside it.
    Shape withAllPixels;
};

/// One image file, decoded.
class ImageAsset {
public:
    /// Premultiplied ARGB32; null if the file could not be read, and then `error` says why.
    const QImage& pixels() const { return sheet_.strip; }
    /// Aseprite's JSON gives it frames and animations.
    const SpriteSheet& sheet() const { return sheet_; }
    const QString& error() const { return error_; }

    /// Of the pixels whose alpha is at least `threshold`, on 0..1.
    std::shared_ptr<const SpriteOutline> outline(double threshold, double tolerance);

    /// How many frames stand side by side in it: `stated`, or if that is 0, what a name such as hero_strip4.png says.
    int frameCount(int stated) const {
        return std::clamp(stated > 0 && sheet_.milliseconds.empty() ? stated : ownFrames_, 1,
                          std::max(1, pixels().width()));
    }
    /// The same, or if it is too large for one texture, a smaller copy.
    QImage asTexture();
    /// One of `count` frames that stand side by side in it.
    std::shared_ptr<ImageAsset> frame(int index, int count);

private:
    friend class Assets;
    void load(const QString& path);

    std::once_flag loaded_;
    SpriteSheet sheet_;
    QString error_;
    int ownFrames_ = 1;
    QImage texture_;

    std::mutex cacheMutex_;
    std::map<std::pair<int, int>, std::shared_ptr<ImageAsset>> frames_;
    std::map<std::pair<double, double>, std::shared_ptr<const SpriteOutline>> outlines_;
};

/// Decodes each image once, on first use. Safe to use from any thread.
class Assets {
public:
    std::shared_ptr<ImageAsset> image(const QString& path);
    /// Null for an empty path, and for an image that cannot be read, which then is a problem of `item`.
    std::shared_ptr<ImageAsset> imageFor(FrameItem& item, const QString& path);
    /// The next use reads the file again. Returns it, and any JSON whose image it is.
    QStringList forget(const QString& path);
    /// Of all that were asked for, missing ones too.
    QStringList paths() const;

private:
    mutable std::mutex mutex_;
    QHash<QString, std::shared_ptr<ImageAsset>> images_;
    /// The JSON files of each sheet's image.
    QMultiHash<QString, QString> sheets_;
};

} // namespace gloam
