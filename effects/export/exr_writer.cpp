#include "effects/core/files.h"
#include "effects/export/image_writer.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>
#include <ImfThreading.h>

#include <QThread>

namespace gloam {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

/// OpenEXR writes its index from a destructor, which swallows failures, so the stream remembers them.
class Stream : public Imf::OStream {
public:
    explicit Stream(const QString& path) : Imf::OStream(qUtf8Printable(path)), file_(path) {}

    void write(const char* bytes, int count) override {
        guarded([&] { file_.write({bytes, count}); });
        position_ += count;
    }
    uint64_t tellp() override { return position_; }
    void seekp(uint64_t position) override {
        guarded([&] { file_.seek(qint64(position_ = position)); });
    }

    void throwIfFailed() const {
        if (failure_)
            std::rethrow_exception(failure_);
    }
    void commit() {
        throwIfFailed();
        file_.commit();
    }

private:
    template <class Work>
    void guarded(const Work& work) {
        try {
            work();
        } catch (const std::exception&) {
            failure_ = std::current_exception();
        }
    }

    OutputFile file_;
    uint64_t position_ = 0;
    std::exception_ptr failure_;
};

class ExrWriter : public ImageWriter {
public:
    ExrWriter(const QString& path, QSize size, int channels)
        : stream_(path), pixelBytes_(channels * sizeof(float)), rowBytes_(pixelBytes_ * size.width()) {
        [[maybe_unused]] static const bool hasThreads = (Imf::setGlobalThreadCount(QThread::idealThreadCount()), true);
        Imf::Header header(size.width(), size.height());
        header.compression() = Imf::ZIP_COMPRESSION;
        header.zipCompressionLevel() = 1;
        for (int channel = 0; channel < channels; ++channel)
            header.channels().insert(channelNames[channel], Imf::Channel(Imf::FLOAT));
        file_.emplace(stream_, header);
    }

    void append(Rows rows) override {
        pixels_.resize(rows.size() * rowBytes_);
        for (size_t y = 0; y < rows.size(); ++y)
            std::copy_n(rows[y], rowBytes_, &pixels_[y * rowBytes_]);
        Imf::FrameBuffer buffer;
        for (size_t channel = 0; channel * sizeof(float) < pixelBytes_; ++channel)
            buffer.insert(channelNames[channel],
                          Imf::Slice::Make(Imf::FLOAT, &pixels_[channel * sizeof(float)],
                                           Imath::V2i(0, file_->currentScanLine()), int64_t(rowBytes_ / pixelBytes_),
                                           int64_t(rows.size()), pixelBytes_, rowBytes_));
        file_->setFrameBuffer(buffer);
        file_->writePixels(int(rows.size()));
        stream_.throwIfFailed();
    }

    void commit() override {
        file_.reset();
        stream_.commit();
    }

private:
    Stream stream_;
    size_t pixelBytes_;
    size_t rowBytes_;
    std::optional<Imf::OutputFile> file_;
    std::vector<std::uint8_t> pixels_;
};

} // namespace

std::unique_ptr<ImageWriter> openExr(const QString& path, QSize size, int channels) {
    return std::make_unique<ExrWriter>(path, size, channels);
}

} // namespace gloam
