#include "effects/export/gif_writer.h"

#include "effects/core/error.h"
#include "effects/core/files.h"
#include "effects/export/palette.h"

#include <gif_lib.h>

namespace gloam {
namespace {

constexpr int clearIndex = 255;

std::span<const Color> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const Color*>(image.constBits()), size_t(image.sizeInBytes()) / sizeof(Color)};
}

/// From frames spread over the whole, which are put in `drawn` to be used again.
Palette paletteOf(Flipbook& book, QHash<int, QImage>& drawn) {
    const qint64 area = qint64(book.pixels().width()) * book.pixels().height();
    const int count = int(std::clamp<qint64>((64 << 20) / area, 1, book.plan().count));
    const size_t stride = size_t(area * count >> 20) | 1;
    std::vector<Color> samples;
    for (int i = 0; i < count; ++i) {
        const int index = int(qint64(i) * book.plan().count / count);
        const std::span<const Color> pixels = pixelsOf(drawn[index] = withPatternedAlpha(book.frame(index)));
        for (size_t pixel = i % stride; pixel < pixels.size(); pixel += stride)
            if (pixels[pixel].alpha > 0)
                samples.push_back(pixels[pixel]);
    }
    return {std::move(samples), clearIndex};
}

void check(int status) {
    if (status != GIF_OK)
        throw Error(Text::tr("The GIF could not be encoded."));
}

void askToLoop(GifFileType* gif) {
    constexpr std::array<char, 3> forEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(gif));
}

} // namespace

QImage withPatternedAlpha(QImage frame) {
    for (int y = 0; y < frame.height(); ++y) {
        auto* row = reinterpret_cast<Color*>(frame.scanLine(y));
        for (int x = 0; x < frame.width(); ++x)
            if (row[x].alpha != 0 && row[x].alpha != 255)
                row[x].alpha = row[x].alpha > Block::ditherRank(Block::indexOf(x % 4, y % 4)) + 8 ? 255 : 0;
    }
    return frame;
}

void writeGif(const QString& path, Flipbook& book) {
    QHash<int, QImage> drawn;
    Palette palette = paletteOf(book, drawn);
    std::array<GifColorType, 256> entries{};
    std::ranges::transform(palette.colors(), entries.begin(),
                           [](Color color) { return GifColorType{color.red, color.green, color.blue}; });
    const ColorMapObject colors{int(entries.size()), 8, false, entries.data()};

    OutputFile file(path);
    QByteArray pending;
    const auto append = [](GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<QByteArray*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&pending, append, nullptr));
    check(gif ? GIF_OK : GIF_ERROR);
    const QSize size = book.pixels().size();
    EGifSetGifVersion(gif.get(), true);
    check(EGifPutScreenDesc(gif.get(), size.width(), size.height(), 8, clearIndex, &colors));
    if (book.plan().loops)
        askToLoop(gif.get());

    const auto hundredthsTo = [&](int index) {
        return int(std::lround(100.0 * index / std::min(book.fps(), fastestGif)));
    };
    const bool isTransparent = book.options().isTransparent();
    std::vector<GifPixelType> indices(size_t(size.width()) * size.height());
    std::vector<GifPixelType> shown(indices.size(), clearIndex);
    for (int index = 0; index < book.plan().count; ++index) {
        const QImage frame = drawn.contains(index) ? drawn.take(index) : withPatternedAlpha(book.frame(index));
        std::ranges::transform(pixelsOf(frame), shown, indices.begin(), [&](Color pixel, GifPixelType& before) {
            // In an opaque GIF, a clear pixel keeps what was there, and long runs of them take next to no room.
            const GifPixelType now = pixel.alpha == 0 ? clearIndex : palette.indexOf(pixel);
            return !isTransparent && std::exchange(before, now) == now ? GifPixelType(clearIndex) : now;
        });
        const GraphicsControlBlock control{isTransparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                           hundredthsTo(index + 1) - hundredthsTo(index), clearIndex};
        std::array<GifByteType, 4> extension{};
        check(EGifPutExtension(gif.get(), GRAPHICS_EXT_FUNC_CODE, int(EGifGCBToExtension(&control, extension.data())),
                               extension.data()));
        check(EGifPutImageDesc(gif.get(), 0, 0, size.width(), size.height(), false, nullptr));
        check(EGifPutLine(gif.get(), indices.data(), int(indices.size())));
        file.write(std::exchange(pending, {}));
    }
    gif.reset();
    file.write(pending);
    file.commit();
}

} // namespace gloam
