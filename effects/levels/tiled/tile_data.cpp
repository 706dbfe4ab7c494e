#include "effects/levels/tiled/tile_data.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace gloam::tiled {
namespace {

bool isSpace(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

[[noreturn]] void failAsDamaged(const Element& layer, const QString& cause) {
    layer.fail(Text::tr("its tile data is damaged: %1").arg(cause));
}

std::vector<std::uint32_t> fromCsv(const Element& layer, const QByteArray& text) {
    std::vector<std::uint32_t> tiles;
    const char* const end = text.constData() + text.size();
    for (const char* at = text.constData(); at != end;) {
        if (*at == ',' || isSpace(*at)) {
            ++at;
            continue;
        }
        const auto [next, failure] = std::from_chars(at, end, tiles.emplace_back());
        if (failure != std::errc())
            failAsDamaged(layer, Text::tr("entry %1 is not a tile's number").arg(tiles.size()));
        at = next;
    }
    return tiles;
}

/// Never makes more than one byte past `size`, which is enough to tell that there is too much.
QByteArray inflated(const Element& layer, QByteArray packed, qsizetype size) {
    const QString method = layer.text("compression");
    if (method.isEmpty())
        return packed;

    QByteArray bytes(size + 1, Qt::Uninitialized);
    size_t made = 0;
    bool isWhole = false;
    if (method == "zstd") {
        made = ZSTD_decompress(bytes.data(), size_t(bytes.size()), packed.constData(), size_t(packed.size()));
        isWhole = !ZSTD_isError(made);
        if (!isWhole)
            made = ZSTD_getErrorCode(made) == ZSTD_error_dstSize_tooSmall ? size_t(bytes.size()) : 0;
    } else if (method == "zlib" || method == "gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = uInt(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = uInt(bytes.size())};
        isWhole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        made = stream.total_out;
        inflateEnd(&stream);
    } else {
        layer.fail(Text::tr("the compression \"%1\" is unknown").arg(method));
    }
    if (made > size_t(size))
        layer.fail(Text::tr("its tile data inflates past its stated size of %1 tiles").arg(size / 4));
    if (!isWhole)
        failAsDamaged(layer, Text::tr("it does not unpack as %1").arg(method));
    bytes.truncate(qsizetype(made));
    return bytes;
}

std::vector<std::uint32_t> fromBase64(const Element& layer, QByteArray text, size_t count) {
    text.removeIf(isSpace);
    auto decoded = QByteArray::fromBase64Encoding(std::move(text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        failAsDamaged(layer, Text::tr("it is not base64"));
    const QByteArray bytes = inflated(layer, std::move(*decoded), qsizetype(count) * 4);
    std::vector<std::uint32_t> tiles(size_t(bytes.size()) / 4);
    if (!tiles.empty())
        qFromLittleEndian<std::uint32_t>(bytes.constData(), qsizetype(tiles.size()), tiles.data());
    return tiles;
}

} // namespace

std::vector<std::uint32_t> decodeTiles(const Element& layer, const Element& chunk, size_t count) {
    const QString encoding = layer.text("encoding");
    if (!encoding.isEmpty() && encoding != "csv" && encoding != "base64")
        layer.fail(Text::tr("the encoding \"%1\" is unknown").arg(encoding));
    std::vector<std::uint32_t> tiles = !chunk.tiles.empty()   ? chunk.tiles
                                       : encoding == "base64" ? fromBase64(layer, chunk.encodedTiles, count)
                                                              : fromCsv(layer, chunk.encodedTiles);
    if (tiles.size() != count)
        failAsDamaged(layer, Text::tr("it has %1 tiles where its size needs %2").arg(tiles.size()).arg(count));
    return tiles;
}

} // namespace gloam::tiled
