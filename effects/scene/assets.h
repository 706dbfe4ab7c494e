#pragma once

#include "effects/geometry/shape.h"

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
    const QImage& pixels() const { return pixels_; }
    const QString& error() const { return error_; }

    /// Of the pixels whose alpha is at least `threshold`, on 0..1.
    std::shared_ptr<const SpriteOutline> outline(double threshold, double tolerance);

    /// One of `count` frames that stand side by side in it.
    std::shared_ptr<ImageAsset> frame(int index, int count);

private:
    friend class Assets;
    void load(const QString& path);

    std::once_flag loaded_;
    QImage pixels_;
    QString error_;

    std::mutex cacheMutex_;
    std::map<std::pair<int, int>, std::shared_ptr<ImageAsset>> frames_;
    std::map<std::pair<double, double>, std::shared_ptr<const SpriteOutline>> outlines_;
};

/// Decodes each image once, on first use. Safe to use from any thread.
class Assets {
public:
    std::shared_ptr<ImageAsset> image(const QString& path);
    /// The next use reads the file again.
    void forget(const QString& path);
    /// Of all that were asked for, missing ones too.
    QStringList paths() const;

private:
    mutable std::mutex mutex_;
    QHash<QString, std::shared_ptr<ImageAsset>> images_;
};

} // namespace gloam
