#pragma once

#include "effects/core/rect.h"

#include <QImage>
#include <QOpenGLFunctions>
#include <QVarLengthArray>

#include <map>

namespace gloam {

/// A part of an image that fits in a texture.
struct TexturePage {
    Rect shown;
    /// A little more than is shown, so that filtering finds the real neighbours.
    QRect stored;

    Vec2 texelAt(Vec2 pixel) const {
        return {(pixel.x - stored.x()) / stored.width(), (pixel.y - stored.y()) / stored.height()};
    }
};

/// Uploads each page of an image once, when it is first drawn. Needs its OpenGL context to be current.
class TextureCache : private QOpenGLFunctions {
public:
    TextureCache();
    ~TextureCache();
    Q_DISABLE_COPY_MOVE(TextureCache)

    static QVarLengthArray<TexturePage, 1> pagesOf(const QImage& image);

    /// The image is premultiplied ARGB32 or RGB888.
    GLuint texture(const QImage& image, const TexturePage& page, bool withMipmaps);
    /// Frees the textures of images that nothing else holds any more.
    void releaseUnused();

private:
    struct Texture {
        GLuint name = 0;
        bool hasMipmaps = false;
    };
    struct Entry {
        QImage image;
        std::map<std::pair<int, int>, Texture> pages;
    };

    GLuint upload(const QImage& image, const QRect& part);
    void release(const Entry& entry);

    std::map<qint64, Entry> entries_;
};

} // namespace gloam
