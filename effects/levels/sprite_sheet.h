#pragma once

#include <QImage>

#include <vector>

namespace gloam {

/// Frames of one size, side by side in one premultiplied image.
struct SpriteSheet {
    struct Animation {
        QString name;
        /// In the order that they are played.
        std::vector<int> frames;
    };

    QImage strip;
    /// Of each frame.
    std::vector<int> milliseconds;
    std::vector<Animation> animations;

    /// The first whose name has one of these words in it; or null.
    const Animation* animationFor(std::initializer_list<const char*> words) const;
    int frameAt(const Animation& animation, qint64 millisecond) const;
};

bool isAsepritePath(const QString& path);
/// The image that goes with Aseprite's JSON. Empty if the JSON cannot be read.
QString sheetImageOf(const QString& jsonPath);
/// From either of Aseprite's layouts, with trimmed frames back in their places. Throws Error.
SpriteSheet readAseprite(const QString& jsonPath);

} // namespace gloam
