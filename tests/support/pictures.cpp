#include "tests/support/pictures.h"

#include "effects/export/flipbook.h"

namespace gloam::test {

OffscreenContext& openGl() {
    static std::unique_ptr<OffscreenContext> context;
    if (!context) {
        context = std::make_unique<OffscreenContext>();
        qAddPostRoutine([] { context.reset(); });
    }
    return *context;
}

std::vector<QImage> framesOf(const Scene& scene, const FlipbookOptions& options, QStringList* notes) {
    Progress progress;
    const ExportJob job{scene, "test.gloam", {}, progress, 0, openGl};
    Flipbook book(job, options);
    std::vector<QImage> frames;
    for (int index = 0; index < book.plan().count; ++index)
        frames.push_back(book.frame(index));
    for (const Problem& warning : notes ? book.warnings() : std::vector<Problem>())
        notes->push_back(warning.message);
    return frames;
}

QImage pictureOf(const Scene& scene, int frame, FlipbookOptions options) {
    options.frame = frame;
    options.frames = 1;
    options.loop = false;
    return framesOf(scene, options).front();
}

FlipbookResult exportTo(const QString& path, const Scene& scene, const FlipbookOptions& options) {
    Progress progress;
    return writeFlipbook({scene, "test.gloam", path, progress, 0, openGl}, options);
}

Color pixelAt(const QImage& image, int x, int y) {
    return reinterpret_cast<const Color*>(image.convertToFormat(QImage::Format_RGBA8888).constScanLine(y))[x];
}

double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        sum += std::abs(a.constBits()[i] - b.constBits()[i]);
    return sum / double(a.sizeInBytes());
}

} // namespace gloam::test
