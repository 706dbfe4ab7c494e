#include "effects/render/texture_cache.h"
#include "effects/core/limits.h"

namespace gloam {
namespace {

constexpr int padding = 16;
constexpr int pageSide = limits::textureSide;

} // namespace

TextureCache::TextureCache() {
    initializeOpenGLFunctions();
}

TextureCache::~TextureCache() {
    for (const auto& [key, entry] : entries_)
        release(entry);
}

QVarLengthArray<TexturePage, 1> TextureCache::pagesOf(const QImage& image) {
    QVarLengthArray<TexturePage, 1> pages;
    for (int y = 0; y < image.height(); y += pageSide)
        for (int x = 0; x < image.width(); x += pageSide) {
            const QRect shown = QRect(x, y, pageSide, pageSide) & image.rect();
            pages.push_back({{{double(x), double(y)}, {double(x + shown.width()), double(y + shown.height())}},
                             shown.adjusted(-padding, -padding, padding, padding) & image.rect()});
        }
    return pages;
}

GLuint TextureCache::texture(const QImage& image, const TexturePage& page, bool withMipmaps) {
    Entry& entry = entries_.try_emplace(image.cacheKey(), Entry{image}).first->second;
    Texture& texture = entry.pages[{page.stored.x(), page.stored.y()}];
    if (texture.name == 0)
        texture.name = upload(image, page.stored);
    if (withMipmaps && !std::exchange(texture.hasMipmaps, true)) {
        glBindTexture(GL_TEXTURE_2D, texture.name);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture.name;
}

void TextureCache::releaseUnused() {
    std::erase_if(entries_, [&](const auto& item) {
        const bool isUnused = item.second.image.isDetached();
        if (isUnused)
            release(item.second);
        return isUnused;
    });
}

GLuint TextureCache::upload(const QImage& image, const QRect& part) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // QImage pads rows to four bytes, as OpenGL expects by default.
    const QImage pixels =
        (part == image.rect() ? image : image.copy(part)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, part.width(), part.height(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 pixels.constBits());
    return name;
}

void TextureCache::release(const Entry& entry) {
    for (const auto& [corner, texture] : entry.pages)
        glDeleteTextures(1, &texture.name);
}

} // namespace gloam
