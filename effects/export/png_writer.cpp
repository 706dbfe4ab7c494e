#include "effects/core/files.h"
#include "effects/export/image_writer.h"

#include "effects/core/error.h"
#include "effects/core/parallel.h"

#include <QtEndian>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

namespace gloam {
namespace {

/// Each strip is deflated by itself and ends on a byte, so strips can be joined into one stream.
constexpr qsizetype stripBytes = 512 * qsizetype(1024);

struct Strip {
    QByteArray deflated;
    quint32 checksum = 0;
    qsizetype plainSize = 0;
};

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// PNG's "Up" filter, which suits smooth light: a type byte, then each byte less the one above it.
void filterRow(const uchar* row, const uchar* above, qsizetype size, uchar* out) {
    *out++ = 2;
    for (qsizetype i = 0; i < size; ++i)
        out[i] = uchar(row[i] - above[i]);
}

Strip deflateStrip(std::vector<uchar>& plain) {
    thread_local std::vector<uchar> workspace(ISAL_DEF_LVL2_DEFAULT);
    thread_local std::vector<uchar> packed;
    packed.resize(std::max(packed.size(), plain.size() + plain.size() / 8 + 1024));

    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->level = 2;
    stream->level_buf = workspace.data();
    stream->level_buf_size = quint32(workspace.size());
    stream->flush = FULL_FLUSH;
    stream->next_in = plain.data();
    stream->avail_in = quint32(plain.size());
    stream->next_out = packed.data();
    stream->avail_out = quint32(packed.size());
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        throw Error(Text::tr("The image could not be compressed."));
    return {QByteArray(reinterpret_cast<const char*>(packed.data()), stream->total_out),
            isal_adler32(1, plain.data(), plain.size()), qsizetype(plain.size())};
}

/// Compresses on all threads. The bytes depend on how the rows are handed in, but not on the number of threads.
class PngWriter : public ImageWriter {
public:
    PngWriter(const QString& path, QSize size, int channels, int bits)
        : file_(path), previousRow_(size_t(size.width()) * channels * bits / 8) {
        file_.write("\x89PNG\r\n\x1a\n");
        const std::array<char, 5> layout{char(bits), char(channels == 4 ? 6 : 2), 0, 0,
                                         0}; // Then the colour type; no interlacing.
        writeChunk("IHDR",
                   bigEndian(size.width()) + bigEndian(size.height()) + QByteArray(layout.data(), layout.size()));
        writeChunk("IDAT", "\x78\x01"); // The zlib header.
    }

    void append(Rows rows) override {
        const size_t rowBytes = previousRow_.size();
        const size_t stripRows = std::max<size_t>(1, stripBytes / rowBytes);
        std::vector<Strip> strips((rows.size() + stripRows - 1) / stripRows);
        parallelFor(strips.size(), [&](size_t index) {
            const size_t first = index * stripRows;
            const size_t count = std::min(stripRows, rows.size() - first);
            thread_local std::vector<uchar> filtered;
            filtered.resize(count * (rowBytes + 1));
            for (size_t y = first; y < first + count; ++y)
                filterRow(rows[y], y > 0 ? rows[y - 1] : previousRow_.data(), qsizetype(rowBytes),
                          &filtered[(y - first) * (rowBytes + 1)]);
            strips[index] = deflateStrip(filtered);
        });

        for (const Strip& strip : strips) {
            writeChunk("IDAT", strip.deflated);
            checksum_ = quint32(adler32_combine(checksum_, strip.checksum, strip.plainSize));
        }
        std::copy_n(rows.back(), rowBytes, previousRow_.begin());
    }

    void commit() override {
        writeChunk("IDAT",
                   QByteArray("\x03\x00", 2) + bigEndian(checksum_)); // An empty last block, and zlib's trailer.
        writeChunk("IEND", {});
        file_.commit();
    }

private:
    void writeChunk(QByteArrayView type, QByteArrayView data) {
        QByteArray chunk = bigEndian(quint32(data.size())).append(type).append(data);
        chunk +=
            bigEndian(quint32(crc32(0, reinterpret_cast<const uchar*>(chunk.constData()) + 4, uInt(chunk.size() - 4))));
        file_.write(chunk);
    }

    OutputFile file_;
    std::vector<uchar> previousRow_;
    quint32 checksum_ = 1;
};

} // namespace

std::unique_ptr<ImageWriter> openPng(const QString& path, QSize size, int channels, int bits) {
    return std::make_unique<PngWriter>(path, size, channels, bits);
}

} // namespace gloam
